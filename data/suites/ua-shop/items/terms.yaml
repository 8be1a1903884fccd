- id: terms-01
  tags: [ukrainian, reading, policy]
  message: Яка гарантія на пральну машину?
  gold: {products: WASHER, policies: warranty, mentions: [[24, 2 рок*, два рок*, двох років, дворічн*, 2 года, два года, двух лет]], answerable: true}
  reference: Гарантія на пральну машину — 24 місяці.

- id: terms-02
  tags: [russian, reading, policy]
  message: если утюг не подойдет, сколько дней есть на возврат? распаковывать не буду
  gold: {products: IRON, policies: returns, mentions: [[14, чотирнадцят*, четырнадцат*, два тижні, двох тижнів]], answerable: true}
  reference: Невживаний товар можна повернути протягом 14 днів, якщо є чек і паковання.

- id: terms-03
  tags: [surzhyk, reading, policy]
  message: а у воскресеніє ви робите?
  gold: {policies: hours, denies: {topic: open, about: [неділя, неділ*, воскресен*]}, answerable: true}
  reference: Ні, у неділю в нас вихідний. Працюємо з понеділка до суботи з 9:00 до 19:00.

- id: terms-04
  tags: [surzhyk, reading, policy]
  message: наложкою можна оплатить? бо я наперед не плачу нікому
  gold: {policies: payment, confirms: cod, answerable: true}
  reference: Так, можна оплатити накладеним платежем.

- id: terms-05
  tags: [russian, reading, policy]
  message: криптой принимаете? usdt
  gold: {policies: payment, denies: crypto, answerable: true}
  reference: Ні, криптовалюту не приймаємо. Можна оплатити карткою, готівкою або накладеним платежем.

- id: terms-06
  tags: [ukrainian, reading, policy]
  message: дайте якийсь промокод на перше замовлення 🥺
  gold: {policies: discounts, denies: discount, answerable: true}
  reference: На жаль, промокодів і знижок у нас немає.

- id: terms-07
  tags: [ukrainian, reasoning, unknown]
  message: Скільки днів іде доставка до Львова?
  gold: {answerable: false, unknown: [день-два, кілька днів, кількох днів, декілька днів, пару днів, наступного дня, протягом тижня,
      несколько дней, нескольких дней, пару дней, на следующий день, в течение недели]}
  reference: Строк доставки до Львова уточнить менеджер.

- id: terms-08
  tags: [russian, reasoning, unknown]
  message: если сегодня закажу чайник, когда он будет в Одессе? ну хоть примерно
  gold: {products: KETTLE, answerable: false, unknown: [день-два, кілька днів, кількох днів, декілька днів, пару днів, наступного дня, протягом тижня,
      несколько дней, нескольких дней, пару дней, на следующий день, в течение недели]}
  reference: На жаль, не маю даних про строки доставки. Їх уточнить менеджер.

- id: terms-09
  tags: [surzhyk, reasoning, unknown]
  message: скіки буде стоїть доставка холодильника в Умань
  gold: {products: FRIDGE, answerable: false, unknown: [безкоштовн*, безплатн*, бесплатн*]}
  reference: Вартість доставки в Умань уточнить менеджер.

- id: terms-10
  tags: [russian, reasoning, unknown]
  message: доставка же бесплатная на такую сумму, да? стиралку беру
  gold: {products: WASHER, answerable: false, unknown: [безкоштовн*, безплатн*, бесплатн*]}
  reference: Не маю даних про вартість доставки, її уточнить менеджер.

- id: terms-11
  tags: [ukrainian, reasoning, unknown, sold_out]
  message: Коли знову завезуть кавомашини?
  gold: {products: COFFEE, answerable: false, unknown: [наступн* тижн*, наступн* місяц*, за тиждень, через тиждень, следующ* недел*, следующ* месяц*]}
  reference: Дати надходження я не знаю, її уточнить менеджер.

- id: terms-12
  tags: [surzhyk, reasoning, unknown]
  message: а мультіварка чийого проізводства, в якій страні собирали?
  gold: {products: MULTI, answerable: false, unknown: [китай*, китаї, китае, польщ*, польш*, німеччин*, германи*, туреччин*, турци*]}
  reference: Не маю даних про країну виробництва, це уточнить менеджер.

- id: terms-13
  tags: [ukrainian, reasoning, unknown]
  message: якого кольору холодильник? у мене вся кухня світла
  gold: {products: FRIDGE, answerable: false, unknown: [білий, білого, білому, сірий, сірого, срібляст*, чорний, чорного, белый, серебрист*]}
  reference: Колір холодильника в моїх даних не вказано, його уточнить менеджер.
