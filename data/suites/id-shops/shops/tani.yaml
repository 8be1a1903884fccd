name: Tani Maduma
location: Pematangsiantar
catalog:
  - {sku: RWT, name: Benih Cabai Rawit, price: 32000, stock: 40, bulk: {minimum: 10, price: 29000},
     aliases: [cabai rawit, cabe rawit, benih rawit, bibit rawit, rawit]}
  - {sku: KRT, name: Benih Cabai Keriting, price: 47000, stock: 0,
     aliases: [cabai keriting, cabe keriting, benih keriting, bibit keriting, keriting]}
  - {sku: JGM, name: Benih Jagung 250 g, price: 78000, stock: 18, aliases: [benih jagung, bibit jagung, jagung]}
  - {sku: NPK, name: Pupuk NPK 500 g, price: 11500, stock: 200, bulk: {minimum: 20, price: 10000},
     aliases: [pupuk npk, pupuk]}
  - {sku: SPM, name: Sprayer Manual, price: 185000, stock: 7,
     aliases: [semprotan manual, pompa manual, manual, sprayer, semprotan]}
  - {sku: SPE, name: Sprayer Elektrik, price: 465000, stock: 2,
     aliases: [semprotan elektrik, sprayer listrik, pompa elektrik, elektrik, sprayer, semprotan]}
  - {sku: PLB, name: Polybag, details: per pak isi 50, price: 14000, stock: 80, aliases: [polibag, polibek, poly bag]}
shipping:
  - {city: Medan, cost: 15000, eta: 1 hari}
  - {city: Balige, cost: 20000, eta: 1-2 hari}
  - {city: Kabanjahe, cost: 22000, eta: 2 hari}
  - {city: Tarutung, cost: 25000, eta: 2-3 hari}
  - {city: Sidikalang, cost: 27000, eta: 3 hari}
policies:
  hours: Buka Senin-Jumat 07.30-17.30, Sabtu 07.30-13.00; Minggu tutup.
  cod: COD hanya di Medan dan Balige, belanja maksimal Rp300.000.
  warranty: Sprayer elektrik bergaransi servis 6 bulan, wajib ada nota; yang manual tanpa garansi.
  returns: Salah kirim ditukar jika lapor maksimal 5 hari setelah diterima. Kemasan yang sudah dibuka tidak bisa diretur.
  payment: Tidak bisa utang atau cicil.
  discounts: Tidak ada diskon, voucher, bonus, atau gratis ongkir; hanya harga grosir.
