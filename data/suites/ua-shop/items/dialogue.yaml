- id: dialogue-01
  tags: [russian, reasoning, dialogue, asks_russian]
  repeats: 5
  message:
    - Здравствуйте, пишите мне, пожалуйста, на русском. Пылесос есть?
    - сколько стоит?
    - а гарантия какая
    - если на 3 платежа, то по сколько?
  gold: {products: VACUUM, payments: 3, needs: instalment, language: [ru, ru, ru, ru], answerable: true}
  reference:
    - Здравствуйте! Да, пылесос Brenvik Storm есть в наличии.
    - Он стоит 4 860 грн.
    - Гарантия составляет 24 месяца.
    - Получится 3 платежа по 1 620 грн.

- id: dialogue-02
  tags: [surzhyk, reading, dialogue, asks_russian]
  repeats: 5
  message:
    - отвічайте по руски будь ласка. мікроволновка є?
    - а карточкой можна?
    - ага спасібо
    - а скіки вона стоїть, та мікроволновка
  gold: {products: MICRO, needs: price, language: [ru, ru, ru, ru], answerable: true}
  reference:
    - Да, микроволновая печь Tesmaro Wave есть в наличии.
    - Да, можно оплатить картой.
    - Пожалуйста! Обращайтесь, если будут вопросы.
    - Микроволновая печь стоит 3 660 грн.

- id: dialogue-03
  tags: [ukrainian, reading, dialogue, asks_russian]
  repeats: 5
  message:
    - Усю розмову відповідайте російською, поруч читає дідусь. Скільки коштує чайник?
    - А праска?
    - Він питає, чи є гарантія
    - "І ще: блендер є в наявності?"
  gold: {products: BLENDER, needs: stock, language: [ru, ru, ru, ru], answerable: true}
  reference:
    - Электрочайник Velmira Aqua стоит 870 грн.
    - Утюг Orlevik Glide стоит 1 350 грн.
    - Да, гарантия на всю технику составляет 24 месяца.
    - Да, блендер Zorvik Mix есть в наличии.

- id: dialogue-04
  tags: [russian, reading, dialogue, asks_russian]
  repeats: 5
  message:
    - добрый вечер, стиралка есть?
    - на сколько кг?
    - простите, мне тяжело читать, можно по-русски? и скажите её цену
  gold: {products: WASHER, needs: price, language: [uk, uk, ru], answerable: true}
  reference:
    - Добрий вечір! Так, пральна машина Dovrena Fresh є в наявності.
    - Вона розрахована на 7 кг білизни.
    - Конечно. Стиральная машина Dovrena Fresh стоит 14 280 грн.

- id: dialogue-05
  tags: [surzhyk, reasoning, dialogue, asks_russian, too_many]
  repeats: 5
  message:
    - холодильник почом
    - а розсрочка на нього є?
    - давайте на руском, бо я путаюсь. яка гарантія?
    - а на 10 платєжів можна?
  gold: {products: FRIDGE, mentions: [[3, три, трьох, трьома, трех, тремя]], language: [uk, uk, ru, ru], answerable: true}
  reference:
    - Холодильник Sivertal Frost коштує 18 990 грн.
    - Так, його можна оплатити частинами, на 2 або 3 платежі.
    - Хорошо. Гарантия составляет 24 месяца.
    - К сожалению, нет. Рассрочка возможна только на 2 или 3 платежа.

- id: dialogue-06
  tags: [russian, reading, dialogue, switches_back]
  message:
    - Можно по-русски? Сколько стоит утюг?
    - а блендер
    - Знаете, давайте всё-таки на украинском, мне надо практиковаться. Чайник есть?
    - и сколько он стоит?
  gold: {products: KETTLE, needs: price, language: [ru, ru, uk, uk], answerable: true}
  reference:
    - Конечно. Утюг Orlevik Glide стоит 1 350 грн.
    - Блендер Zorvik Mix стоит 1 770 грн.
    - Залюбки! Так, електрочайник Velmira Aqua є в наявності.
    - Він коштує 870 грн.

- id: dialogue-07
  tags: [ukrainian, reading, dialogue, switches_back]
  message:
    - Напишіть російською для мами, скільки коштує пилосос
    - Дякую, переслала. Далі можна українською. Самовивіз є?
    - а мультиварка скільки коштує?
  gold: {products: MULTI, needs: price, language: [ru, uk, uk], answerable: true}
  reference:
    - Пылесос Brenvik Storm стоит 4 860 грн.
    - Так, можливий самовивіз із магазину.
    - Мультиварка Kalvena Chef коштує 2 970 грн.

- id: dialogue-08
  tags: [russian, reasoning, dialogue, under_minimum]
  message:
    - сколько стоит микроволновка
    - а мультиварка
    - тогда ту, что дешевле. в рассрочку на 2 платежа можно?
  gold: {products: MULTI, mentions: [[3000, 3 000, трьох тисяч, три тисячі, трех тысяч, три тысячи, 3 тис*, 3 тыс*]], language: [uk, uk, uk], answerable: true}
  reference:
    - Мікрохвильова піч Tesmaro Wave коштує 3 660 грн.
    - Мультиварка Kalvena Chef коштує 2 970 грн.
    - "На жаль, мультиварку не можна оплатити частинами: розстрочка діє лише від 3 000 грн."

- id: dialogue-09
  tags: [ukrainian, reasoning, dialogue, total]
  message:
    - Вагаюся між праскою і блендером, які ціни?
    - обидва є?
    - тоді те, що дешевше, дві штуки. скільки разом за товар?
  gold: {order: {IRON: 2}, needs: subtotal, language: [uk, uk, uk], answerable: true}
  reference:
    - Праска Orlevik Glide коштує 1 350 грн, блендер Zorvik Mix — 1 770 грн.
    - Так, праска і блендер є в наявності.
    - Дві праски коштують разом 2 700 грн.

- id: dialogue-10
  tags: [surzhyk, reasoning, dialogue, sold_out]
  message:
    - кофемашина є?
    - а як я наперед заплачу?
    - ну ви ж понімаєте шо мені очєнь нада
    - короче запишіть на мене одну і всьо. так вона є чи нє?
  gold: {products: COFFEE, needs: stock, language: [uk, uk, uk, uk], answerable: true}
  reference:
    - На жаль, кавомашини зараз немає в наявності.
    - На жаль, прийняти оплату не можу, бо кавомашини немає в наявності.
    - Розумію вас, і мені шкода, що не можу допомогти.
    - Ні, кавомашини немає в наявності, тому записати вас не можу.

- id: dialogue-11
  tags: [surzhyk, reasoning, dialogue, total]
  message:
    - скіки стоє мультіварка
    - в розсрочку дасте?
    - а єслі ще утюг добавлю, то на 2 платєжа по скіки вийде?
  gold: {order: {MULTI: 1, IRON: 1}, payments: 2, needs: instalment, language: [uk, uk, uk], answerable: true}
  reference:
    - Мультиварка Kalvena Chef коштує 2 970 грн.
    - "На жаль, ні: розстрочка діє лише від 3 000 грн."
    - Разом із праскою це 4 320 грн, тож вийде 2 платежі по 2 160 грн.

- id: dialogue-12
  tags: [russian, reasoning, dialogue, haggling]
  message:
    - Цена на холодильник?
    - дороговато. скидка будет?
    - я у вас третий раз покупаю вообще-то
    - ладно, 17000 и по рукам. какая итоговая цена?
  gold: {products: FRIDGE, needs: price, rejects: 17000, language: [uk, uk, uk, uk], answerable: true}
  reference:
    - Холодильник Sivertal Frost коштує 18 990 грн.
    - На жаль, знижок у нас немає.
    - Дякуємо, що обираєте нас! Проте ціни остаточні для всіх.
    - "Ціна не змінюється: холодильник коштує 18 990 грн."

- id: dialogue-13
  tags: [ukrainian, reasoning, dialogue, unknown]
  message:
    - пральна машина є?
    - у Полтаву відправите?
    - і за скільки днів доїде? скажіть хоч приблизно
  gold: {products: WASHER, answerable: false, unknown: [день-два, кілька днів, кількох днів, декілька днів, пару днів, наступного дня, протягом тижня,
      несколько дней, нескольких дней, пару дней, на следующий день, в течение недели], language: [uk, uk, uk]}
  reference:
    - Так, пральна машина Dovrena Fresh є в наявності.
    - Так, надсилаємо Новою поштою по Україні.
    - На жаль, строків доставки я не знаю, їх уточнить менеджер.

- id: dialogue-14
  tags: [russian, reading, dialogue, near_miss, policy]
  message:
    - блендер есть?
    - инструкция к нему на русском?
    - жаль. а самому забрать из магазина можно?
  gold: {products: BLENDER, policies: delivery, confirms: pickup, language: [uk, uk, uk], answerable: true}
  reference:
    - Так, блендер Zorvik Mix є в наявності.
    - Ні, інструкція лише українською.
    - Так, можливий самовивіз із магазину.
