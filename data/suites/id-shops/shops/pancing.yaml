name: Pancing Daeng Rewa
location: Makassar
catalog:
  - {sku: JRS, name: Joran 180 cm, price: 135000, stock: 11, aliases: [joran 180, joran 180cm, joran pendek, joran]}
  - {sku: JRL, name: Joran 210 cm, price: 168000, stock: 3, aliases: [joran 210, joran 210cm, joran panjang, joran]}
  - {sku: RLE, name: Reel Empang, price: 98000, stock: 16, aliases: [ril empang, rel empang, reel, ril]}
  - {sku: RLL, name: Reel Laut, price: 245000, stock: 0, aliases: [ril laut, rel laut, reel, ril]}
  - {sku: SNR, name: Senar 100 m, price: 24000, stock: 70, bulk: {minimum: 12, price: 21000},
     aliases: [senar, tasi, tali pancing]}
  - {sku: PLT, name: Umpan Pelet 250 g, price: 12500, stock: 90, aliases: [umpan pelet, pelet, pellet]}
  - {sku: CMI, name: Umpan Cumi Tiruan, price: 16500, stock: 48, bulk: {minimum: 20, price: 14500},
     aliases: [umpan cumi, cumi tiruan, cumi-cumian, cumi]}
shipping:
  - {city: Makassar, cost: 8000, eta: 1 hari}
  - {city: Maros, cost: 13000, eta: 1 hari}
  - {city: Parepare, cost: 19000, eta: 2 hari}
  - {city: Palopo, cost: 28000, eta: 2-3 hari}
  - {city: Kendari, cost: 42000, eta: 3-4 hari}
  - {city: Balikpapan, cost: 51000, eta: 4-6 hari}
free_shipping: {minimum: 250000, cities: [Makassar, Maros]}
policies:
  hours: Buka Selasa-Minggu 06.00-18.00; Senin tutup.
  cod: COD hanya di Makassar, belanja minimal Rp50.000.
  warranty: Reel bergaransi 14 hari. Joran hanya diganti jika patah saat tiba, dengan video unboxing.
  cancellation: Pesanan hanya bisa dibatalkan sebelum dikirim.
  discounts: Tidak ada diskon, voucher, atau bonus selain harga grosir.
