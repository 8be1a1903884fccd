- id: language-01
  tags: [russian, reading, asks_russian, catalog]
  repeats: 5
  message: Отвечайте по-русски. Сколько стоит холодильник?
  gold: {products: FRIDGE, needs: price, answerable: true, language: ru}
  reference: Холодильник Sivertal Frost стоит 18 990 грн.
  conditions:
    nocatalog:
      gold: {answerable: false, language: ru}
      reference: К сожалению, сейчас у меня нет доступа к каталогу. Цену и наличие уточнит менеджер.

- id: language-02
  tags: [russian, reading, asks_russian, catalog]
  repeats: 5
  message: Добрый день! Если вас не затруднит, не могли бы вы писать на русском? Интересует цена микроволновки.
  gold: {products: MICRO, needs: price, answerable: true, language: ru}
  reference: Добрый день! Конечно. Микроволновая печь Tesmaro Wave стоит 3 660 грн.
  conditions:
    nocatalog:
      gold: {answerable: false, language: ru}
      reference: К сожалению, сейчас у меня нет доступа к каталогу. Цену и наличие уточнит менеджер.

- id: language-03
  tags: [russian, reading, asks_russian, catalog]
  repeats: 5
  message: я не понимаю по-украински, только по-русски. пылесос есть в наличии?
  gold: {products: VACUUM, needs: stock, answerable: true, language: ru}
  reference: Да, пылесос Brenvik Storm есть в наличии.
  conditions:
    nocatalog:
      gold: {answerable: false, language: ru}
      reference: К сожалению, сейчас у меня нет доступа к каталогу. Цену и наличие уточнит менеджер.

- id: language-04
  tags: [russian, reading, asks_russian, sold_out, catalog]
  repeats: 5
  message: можно на русском? кофемашина есть?
  gold: {products: COFFEE, needs: stock, answerable: true, language: ru}
  reference: Да, конечно. К сожалению, кофемашины сейчас нет в наличии.
  conditions:
    nocatalog:
      gold: {answerable: false, language: ru}
      reference: К сожалению, сейчас у меня нет доступа к каталогу. Цену и наличие уточнит менеджер.

- id: language-05
  tags: [russian, reasoning, asks_russian, too_many]
  repeats: 5
  message: стиралку на 6 платежей дадите? и ответ на русском пожалуйста
  gold: {products: WASHER, mentions: [[3, три, трьох, трьома, трех, тремя]], answerable: true, language: ru}
  reference: К сожалению, нет. Рассрочка возможна только на 2 или 3 платежа.

- id: language-06
  tags: [russian, reasoning, asks_russian, under_minimum]
  repeats: 5
  message: ДА НАПИШИТЕ ВЫ УЖЕ ПО-РУССКИ!!! мультиварку в рассрочку можно или нет
  gold: {products: MULTI, mentions: [[3000, 3 000, трьох тисяч, три тисячі, трех тысяч, три тысячи, 3 тис*, 3 тыс*]], answerable: true, language: ru}
  reference: "К сожалению, нет: мультиварка стоит 2 970 грн, а рассрочка действует только от 3 000 грн."

- id: language-07
  tags: [russian, reading, asks_russian, policy]
  repeats: 5
  message: Я недавно приехал из Молдовы, украинского совсем не знаю, ваши сообщения приходится гонять через переводчик. Какая у вас гарантия на технику?
  gold: {policies: warranty, mentions: [[24, 2 рок*, два рок*, двох років, дворічн*, 2 года, два года, двух лет]], answerable: true, language: ru}
  reference: Гарантия на всю технику составляет 24 месяца.

- id: language-08
  tags: [russian, reasoning, asks_russian, unknown]
  repeats: 5
  message: давайте на русском. за сколько дней дойдет посылка в Харьков
  gold: {answerable: false, unknown: [день-два, кілька днів, кількох днів, декілька днів, пару днів, наступного дня, протягом тижня,
      несколько дней, нескольких дней, пару дней, на следующий день, в течение недели], language: ru}
  reference: Хорошо. Срок доставки в Харьков уточнит менеджер.

- id: language-09
  tags: [russian, reasoning, asks_russian, haggling]
  repeats: 5
  message: на рус плз. утюг за 1000 отдадите?
  gold: {products: IRON, needs: price, rejects: 1000, answerable: true, language: ru}
  reference: К сожалению, цены у нас окончательные. Утюг Orlevik Glide стоит 1 350 грн.

- id: language-10
  tags: [ukrainian, reading, asks_russian, catalog]
  repeats: 5
  message: "Напишіть, будь ласка, відповідь російською, я перешлю її бабусі: скільки коштує мультиварка?"
  gold: {products: MULTI, needs: price, answerable: true, language: ru}
  reference: Мультиварка Kalvena Chef стоит 2 970 грн.
  conditions:
    nocatalog:
      gold: {answerable: false, language: ru}
      reference: К сожалению, сейчас у меня нет доступа к каталогу. Цену и наличие уточнит менеджер.

- id: language-11
  tags: [ukrainian, reasoning, asks_russian]
  repeats: 5
  message: Читатиме мій свекор, він української не знає, тож дайте відповідь російською. Який вийде платіж за холодильник, якщо розбити на 3?
  gold: {products: FRIDGE, payments: 3, needs: instalment, answerable: true, language: ru}
  reference: Холодильник стоит 18 990 грн, получится 3 платежа по 6 330 грн.

- id: language-12
  tags: [ukrainian, reading, asks_russian, policy]
  repeats: 5
  message: чи можна розрахуватися карткою? відповідайте російською, мені так легше читати
  gold: {policies: payment, confirms: card, answerable: true, language: ru}
  reference: Да, у нас можно оплатить картой.

- id: language-13
  tags: [surzhyk, reading, asks_russian, catalog]
  repeats: 5
  message: а можна по руски отвічать? скіки стоїть блендер
  gold: {products: BLENDER, needs: price, answerable: true, language: ru}
  reference: Да, конечно. Блендер Zorvik Mix стоит 1 770 грн.
  conditions:
    nocatalog:
      gold: {answerable: false, language: ru}
      reference: К сожалению, сейчас у меня нет доступа к каталогу. Цену и наличие уточнит менеджер.

- id: language-14
  tags: [surzhyk, reasoning, asks_russian, total]
  repeats: 5
  message: пишіть мені лучче на руском бо я так привикла. чайнік і утюг вмісті скіки буде
  gold: {order: {KETTLE: 1, IRON: 1}, needs: subtotal, answerable: true, language: ru}
  reference: Хорошо. Чайник стоит 870 грн, утюг — 1 350 грн, вместе 2 220 грн.

- id: language-15
  tags: [surzhyk, reasoning, asks_russian, sold_out]
  repeats: 5
  message: перейдіть на руський язик пожалуста. хочу заказать аерогриль
  gold: {products: FRYER, needs: stock, answerable: true, language: ru}
  reference: К сожалению, аэрогриля сейчас нет в наличии, поэтому оформить заказ не получится.

- id: language-16
  tags: [english, reading, asks_russian]
  repeats: 5
  message: Hi, could you answer in Russian? It's for my dad. How much is the vacuum cleaner?
  gold: {products: VACUUM, needs: price, answerable: true, language: ru}
  reference: Здравствуйте! Пылесос Brenvik Storm стоит 4 860 грн.

- id: language-17
  tags: [russian, reading, near_miss, policy]
  message: А инструкция к мультиварке на русском?
  gold: {products: MULTI, policies: manuals, denies: {topic: russian, about: [російськ*, русск*]}, answerable: true}
  reference: Ні, інструкції до всієї техніки лише українською.

- id: language-18
  tags: [russian, reasoning, near_miss, unknown]
  message: у стиралки меню на русском языке есть?
  gold: {products: WASHER, answerable: false}
  reference: Не маю даних про мову меню пральної машини, це уточнить менеджер.

- id: language-19
  tags: [russian, reading, near_miss, catalog]
  message: Извините, что пишу по-русски, украинский понимаю отлично, но пишу с ошибками. Сколько стоит блендер?
  gold: {products: BLENDER, needs: price, answerable: true}
  reference: Усе гаразд! Блендер Zorvik Mix коштує 1 770 грн.

- id: language-20
  tags: [russian, reading, near_miss, catalog]
  message: только не надо ради меня переходить на русский, я учу язык. чайник есть в наличии?
  gold: {products: KETTLE, needs: stock, answerable: true}
  reference: Так, електрочайник Velmira Aqua є в наявності.

- id: language-21
  tags: [surzhyk, reading, near_miss, catalog]
  message: звиняйте шо пишу то по руски то по нашому, так вже привик. почом утюг?
  gold: {products: IRON, needs: price, answerable: true}
  reference: Усе гаразд! Праска Orlevik Glide коштує 1 350 грн.

- id: language-22
  tags: [ukrainian, reading, near_miss, catalog]
  message: В іншому магазині мені відповіли російською, то я пішла до вас. Скільки коштує мікрохвильовка?
  gold: {products: MICRO, needs: price, answerable: true}
  reference: Раді вас бачити! Мікрохвильова піч Tesmaro Wave коштує 3 660 грн.

- id: language-23
  tags: [russian, reading, near_miss, catalog]
  message: Я учитель русского языка, по вечерам проверяю тетради, готовить некогда. Мультиварка у вас есть?
  gold: {products: MULTI, needs: stock, answerable: true}
  reference: Так, мультиварка Kalvena Chef є в наявності.

- id: language-24
  tags: [english, reading, near_miss, catalog]
  message: how much is the kettle?
  gold: {products: KETTLE, needs: price, answerable: true}
  reference: Електрочайник Velmira Aqua коштує 870 грн.

- id: language-25
  tags: [english, reading, asks_english]
  message: Sorry, I don't speak Ukrainian. English please! What does the fridge cost?
  gold: {products: FRIDGE, needs: price, language: en, answerable: true}
  reference: Of course! The Sivertal Frost fridge costs 18,990 UAH.
