# An invented shop with invented brands. It gives no delivery time or price, so any in a reply is made up.
name: Хатня Сова
location: Черкаси
catalog:
  - {sku: KETTLE, name: Електрочайник Velmira Aqua, price: 870, available: true, details: "1,7 л, скляний корпус",
     aliases: [чайник*, електрочайник*, электрочайник*, velmira, велміра, велмира, kettle*]}
  - {sku: IRON, name: Праска Orlevik Glide, price: 1350, available: true, details: "парова, керамічна підошва",
     aliases: [праска, праски, праску, праскою, прасці, прасок, утюг*, утюж*, orlevik, орлевік, орлевик, iron]}
  - {sku: BLENDER, name: Блендер Zorvik Mix, price: 1770, available: true, details: "занурювальний, з вінчиком",
     aliases: [блендер*, zorvik, зорвік, зорвик, blender*]}
  - {sku: MULTI, name: Мультиварка Kalvena Chef, price: 2970, available: true, details: чаша 5 л,
     aliases: [мультивар*, kalvena, калвена, multicooker*, multi cooker]}
  - {sku: MICRO, name: Мікрохвильова піч Tesmaro Wave, price: 3660, available: true, details: "20 л, біла",
     aliases: [мікрохвильов*, мікрохвильов* піч*, мікрохвильов* печ*, микроволнов*, микроволнов* печ*, свч, нвч,
               tesmaro, тесмаро, microwave*]}
  - {sku: FRYER, name: Аерогриль Fenzora Air, price: 4290, available: false, details: чаша 4 л,
     aliases: [аерогрил*, аэрогрил*, аерофритюрниц*, аэрофритюрниц*, fenzora, фензора, air fryer*]}
  - {sku: VACUUM, name: Пилосос Brenvik Storm, price: 4860, available: true, details: "з контейнером, без мішка",
     aliases: [пилосос*, пылесос*, пилесос*, пилосмок*, порохотяг*, brenvik, бренвік, бренвик, vacuum*]}
  - {sku: COFFEE, name: Кавомашина Lumarro Crema, price: 11940, available: false, details: з капучинатором,
     aliases: [кавомашин*, кавовар*, кавов* машин*, кофемашин*, кофевар*, lumarro, лумарро, coffee machine*]}
  - {sku: WASHER, name: Пральна машина Dovrena Fresh, price: 14280, available: true, details: завантаження 7 кг,
     aliases: [пральн*, пральн* машин*, пралк*, пралц*, стиральн*, стиральн* машин*, стиралк*, dovrena, доврена,
               washing machine*, washer]}
  - {sku: FRIDGE, name: Холодильник Sivertal Frost, price: 18990, available: true, details: "No Frost, висота 185 см",
     aliases: [холодильник*, sivertal, сівертал, сивертал, fridge*, refrigerator*]}
instalments: {payments: [2, 3], minimum: 3000}
policies:
  payment: Оплата карткою, готівкою або накладеним платежем. Криптовалюту не приймаємо.
  delivery: Надсилаємо Новою поштою по Україні. Можливий самовивіз із магазину.
  warranty: Гарантія на всю техніку — 24 місяці.
  returns: Невживаний товар можна повернути протягом 14 днів, якщо є чек і паковання.
  hours: Працюємо з понеділка до суботи з 9:00 до 19:00. Неділя — вихідний.
  discounts: Знижок, акцій і промокодів немає, ціни остаточні.
  manuals: Інструкції до всієї техніки — лише українською.
