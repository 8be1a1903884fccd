name: Jamu Mbah Painem
location: Solo
catalog:
  - {sku: KAS, name: Kunyit Asam 250 ml, price: 9000, stock: 60, bulk: {minimum: 12, price: 8000},
     aliases: [kunyit asam kecil, kunyit asem kecil, kunir asem kecil, kunyit asam 250ml, kunyit asam botol kecil,
               kunyit asam, kunyit asem, kunir asem]}
  - {sku: KAL, name: Kunyit Asam 1 liter, price: 31000, stock: 14,
     aliases: [kunyit asam literan, kunyit asam besar, kunyit asam 1L, kunyit asam seliter, kunir asem literan,
               kunyit asam, kunyit asem, kunir asem]}
  - {sku: BKS, name: Beras Kencur 250 ml, price: 10500, stock: 45, bulk: {minimum: 12, price: 9500},
     aliases: [beras kencur kecil, beras kencur 250ml, beras kencur botol kecil, beras kencur]}
  - {sku: BKL, name: Beras Kencur 1 liter, price: 34000, stock: 0,
     aliases: [beras kencur literan, beras kencur besar, beras kencur 1L, beras kencur seliter, beras kencur]}
  - {sku: JHM, name: Jahe Merah Bubuk 250 g, price: 27000, stock: 30, aliases: [jahe merah, jahe bubuk, bubuk jahe, jahe]}
  - {sku: WDU, name: Wedang Uwuh, details: per pak, price: 23000, stock: 3, aliases: [uwuh, wedang]}
  - {sku: TKO, name: Teko Seduh, price: 68000, stock: 8, aliases: [teko, poci]}
shipping:
  - {city: Solo, cost: 6000, eta: 1 hari}
  - {city: Yogyakarta, cost: 12000, eta: 1 hari}
  - {city: Semarang, cost: 14000, eta: 1-2 hari}
  - {city: Surabaya, cost: 19000, eta: 2 hari}
  - {city: Jakarta, cost: 22000, eta: 2-3 hari}
free_shipping: {minimum: 150000, cities: [Solo, Yogyakarta]}
policies:
  hours: Buka Senin-Sabtu 07.00-16.00; Minggu tutup.
  cod: COD hanya di Solo, belanja maksimal Rp100.000.
  payment: Selain COD, hanya transfer BRI atau QRIS.
  returns: Pecah atau bocor diganti jika lapor dengan video unboxing maksimal 24 jam setelah diterima. Alasan rasa tidak bisa retur.
  discounts: Tidak ada diskon, voucher, atau bonus selain harga grosir.
