name: Sandal Saluyu
location: Tasikmalaya
catalog:
  - {sku: JPH, name: Sandal Jepit Hitam, price: 18000, stock: 120, bulk: {minimum: 20, price: 15000},
     aliases: [jepit hitam, jepit warna hitam, capit hideung, sandal jepit, jepit]}
  - {sku: JPC, name: Sandal Jepit Cokelat, price: 19500, stock: 4,
     aliases: [jepit cokelat, jepit coklat, jepit warna cokelat, cokelat, coklat, sandal jepit, jepit]}
  - {sku: GNH, name: Sandal Gunung Hitam, price: 87000, stock: 15,
     aliases: [gunung hitam, gunung warna hitam, gunung hideung, sandal gunung]}
  - {sku: GNA, name: Sandal Gunung Abu, price: 92000, stock: 0,
     aliases: [gunung abu, gunung abu-abu, gunung warna abu, abu, abu-abu, sandal gunung]}
  - {sku: KLM, name: Kelom Geulis, price: 125000, stock: 9, aliases: [kelom, klom]}
  - {sku: HTL, name: Sandal Hotel, price: 4500, stock: 500, bulk: {minimum: 100, price: 3800},
     aliases: [slipper, slipper hotel]}
  - {sku: LEM, name: Lem Sol, price: 13000, stock: 25, aliases: [lem, lem sandal]}
shipping:
  - {city: Tasikmalaya, cost: 7000, eta: 1 hari}
  - {city: Bandung, cost: 11000, eta: 1-2 hari}
  - {city: Cirebon, cost: 14000, eta: 2 hari}
  - {city: Bogor, cost: 16000, eta: 2-3 hari}
  - {city: Jakarta, cost: 17000, eta: 2-4 hari}
free_shipping: {minimum: 400000}
policies:
  hours: Buka 08.00-20.00 setiap hari kecuali Jumat (tutup).
  cod: COD hanya di Tasikmalaya dan Bandung.
  sizes: Alas kaki dijual per pasang, hanya ukuran 37-43.
  exchange: Tukar ukuran maksimal 3 hari setelah diterima, asal belum dipakai; ongkirnya ditanggung pembeli.
  warranty: Sandal gunung yang putus dalam 30 hari diganti baru; produk lain tanpa garansi.
  discounts: Tidak ada diskon, voucher, atau bonus selain harga grosir.
