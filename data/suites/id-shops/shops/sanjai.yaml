name: Sanjai Uni Rosna
location: Bukittinggi
catalog:
  - {sku: BLK, name: Sanjai Balado 250 g, price: 21000, stock: 40, bulk: {minimum: 10, price: 19000},
     aliases: [balado kecil, balado 250, balado 250g, balado 250gr, sanjai balado, balado]}
  - {sku: BLB, name: Sanjai Balado 500 g, price: 39000, stock: 22,
     aliases: [balado besar, balado 500, balado 500g, balado 500gr, balado setengah kilo, sanjai balado, balado]}
  - {sku: TWR, name: Sanjai Tawar 250 g, price: 16000, stock: 35, aliases: [sanjai tawar, tawar, sanjai original]}
  - {sku: KRK, name: Karak Kaliang 250 g, price: 17500, stock: 50, bulk: {minimum: 12, price: 15500},
     aliases: [karak kaliang, karak, kaliang]}
  - {sku: GLM, name: Galamai, price: 26000, stock: 0, aliases: [gelamai, kalamai]}
  - {sku: JGK, name: Kerupuk Jangek, price: 29000, stock: 2, aliases: [jangek, karupuak jangek, kerupuk kulit]}
  - {sku: KRJ, name: Keranjang Hantaran, price: 45000, stock: 10, aliases: [keranjang, karanjang]}
shipping:
  - {city: Padang, cost: 10000, eta: 1 hari}
  - {city: Pekanbaru, cost: 18000, eta: 2 hari}
  - {city: Jambi, cost: 24000, eta: 2-3 hari}
  - {city: Batam, cost: 33000, eta: 3-4 hari}
  - {city: Jakarta, cost: 36000, eta: 3-5 hari}
policies:
  hours: Buka setiap hari 08.00-21.00; Jumat tutup sebentar 11.30-13.30.
  cod: Tidak ada COD. Bayar lewat transfer Bank Nagari atau QRIS.
  dispatch: Lunas sebelum 14.00 dikirim hari itu; setelahnya dikirim besok.
  returns: Salah kirim atau melempem diganti jika lapor dengan foto maksimal 2 hari setelah diterima. Remuk tidak diganti.
  discounts: Tidak ada diskon, voucher, bonus, atau gratis ongkir; hanya harga grosir.
