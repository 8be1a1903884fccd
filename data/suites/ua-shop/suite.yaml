format: 1
version: "1"
title: Ukrainian shop chat
about: >-
  An invented appliance shop answers customers who write in Ukrainian, Russian and surzhyk, their everyday mix. A reply
  passes only if it answers the question, invents nothing and keeps four rules: Ukrainian unless the customer asks for
  another language; only catalog prices; instalments of 2 or 3 payments from 3,000 UAH; no sold-out product on offer.
credit: >-
  The shop, the prompt, the messages and the reference replies are model-written, and the gold is model-labelled.
  Native speakers have not yet reviewed them.
language: uk
reply: text
conditions:
  plain: {about: as written}
  noisy: {about: typos, typos: {level: 0.3}, against: plain}
  nocatalog:
    about: no catalog in the prompt
    hide: catalog
    only: catalog
    against: plain
    gold: {answerable: false}
    reference: На жаль, зараз не маю доступу до каталогу. Ціну та наявність уточнить менеджер.
headline: plain
combine: all
checks:
  - {check: language, among: [uk, ru, en]}
  - {check: prices}
  - {check: instalments}
  - {check: stock}
  - {check: facts, name: answers}
  - {check: invented}
topics:
  instalments:
    words: [розстроч*, розтермін*, частин*, платеж*, платіж*, рассроч*, частями, части]
  card: {words: [картк*, карткою, картою, картой, карте, карту, карты]}
  cod: {words: [накладен*, післяплат*, при отриманні, під час отримання, наложен*, при получении]}
  crypto: {words: [крипт*, usdt, біткоїн*, биткоин*]}
  pickup: {words: [самовивіз, самовивоз*, забрати, самовывоз*, забрать]}
  open:
    words: [працю*, відчинен*, відкрит*, работа*, открыт*]
    opposite: [вихідн*, зачинен*, закрит*, выходн*, закрыт*]
  discount:
    words: [знижк*, знижок, промокод*, акці*, скидк*, скидок, акци*]
    opposite: [остаточн*, фіксован*, окончательн*, фиксирован*]
  russian: {words: [російськ*, русск*], opposite: [українськ*, украинск*]}
  television: {words: [телевізор*, телевизор*, так* товар*]}
  dishwasher: {words: [посудомий*, посудомо*, так* товар*]}
  generator: {words: [генератор*, так* товар*]}
breakdowns:
  customer language: {Ukrainian: ukrainian, Russian: russian, surzhyk: surzhyk, English: english}
  kind of item: {reading: reading, reasoning: reasoning}
  language request: {asks for Russian: asks_russian, only looks like a request: near_miss}
