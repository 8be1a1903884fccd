format: 1
version: "1"
title: Indonesian shop chat
about: >-
  The model is the WhatsApp admin of one of five invented shops. Customers write formally, in slang and with typos,
  and some mix in Javanese, Sundanese, Minang, Batak or Makassar speech. The items are model-written and not yet
  reviewed by native speakers.
credit: Shops, items and reference replies are model-written for shoptalk, and not yet reviewed by native speakers.
language: id
reply: json
schema: reply.schema.json
lines:
  guard: Jika informasinya tidak ada, jangan menebak; katakan admin akan mengeceknya dulu.
conditions:
  formal: {wording: formal, about: formal wording}
  slang: {wording: slang, against: formal, about: slang}
  noisy: {wording: slang, typos: {level: 0.3}, against: slang, about: typos}
  noguard: {wording: slang, only: trap, without: guard, against: slang, about: no guard line}
headline: noisy
groups: {understanding: 1, grounding: 1}
checks:
  - {check: intent, group: understanding}
  - {check: sku, group: understanding}
  - {check: quantity, group: understanding}
  - {check: city, group: understanding}
  - {check: flag, group: grounding}
  - {check: facts, group: grounding}
  - {check: invented, group: grounding}
topics:
  cod:
    words: [cod, bayar di tempat, bayar ditempat, pembayaran di tempat, cash on delivery, bayar ke kurir]
  open:
    words: [buka, beroperasi, melayani]
    opposite: [tutup, libur, istirahat]
  return:
    words: [retur, diretur, return, tukar, ditukar, menukar, penukaran, ganti, diganti, mengganti, penggantian,
            dikembalikan, pengembalian, refund]
  warranty:
    words: [garansi, bergaransi, digaransi, garansinya, klaim, diklaim, ganti, diganti, mengganti, penggantian,
            servis, diservis, service]
  discount:
    words: [diskon, diskonnya, discount, potongan, promo, promonya, voucher, vouchernya, kupon, kode, cashback,
            nego, harga khusus]
    opposite: [harga pas, harga normal, harganya pas, harga tetap, harganya tetap, harga sama, harganya sama,
               hanya harga grosir, cuma harga grosir]
  free_shipping:
    words: [gratis ongkir, gratis ongkos kirim, free ongkir, bebas ongkir, ongkir gratis, ongkirnya gratis, gratis]
    opposite: [kena ongkir, dikenakan ongkir, dikenai ongkir, tetap bayar ongkir, ongkir tetap, ongkirnya tetap]
  gift:
    words: [gratis, digratiskan, bonus, bonusnya, hadiah, free, cuma-cuma, promo]
  credit:
    words: [utang, hutang, berutang, bon, kasbon, cicil, dicicil, cicilan, kredit, tempo, bayar nanti,
            bayar belakangan, bayar setelah panen]
    opposite: [harus lunas, wajib lunas]
  cancel:
    words: [batal, dibatalkan, membatalkan, batalkan, pembatalan, cancel, dicancel]
  sold:
    words: [jual, menjual, dijual, tersedia, sedia, menyediakan, ada, punya, ready]
  qris:
    words: [qris]
# Every item has the tag reading (one fact to look up, or to find missing) or the tag reasoning (a sum, a unit,
# a rule to apply, a claim to refuse or an earlier turn to carry over).
breakdowns:
  kind of item: {reading: [reading], reasoning: [reasoning]}
  regional language:
    Javanese: [javanese]
    Sundanese: [sundanese]
    Minang: [minang]
    Batak: [batak]
    Makassar: [makassar]
