"""Words that the shop checks look for, in the notation of `text/_cues.py`. All languages share one table."""

from functools import cache
from typing import Literal

from shoptalk.text._cues import expand
from shoptalk.text._phrases import Phrases

Sign = Literal[
    "gap",  # the amount is a difference
    "about",  # the amount is rounded or estimated
    "alike",  # one city is given another's rate
    "cheapest",  # the amount is an end of the range of prices
    "discount",
    "gift",
    "free",
    "gives",  # offers the discount or the gift, rather than only naming it
    "preorder",
    "checkout",  # asks for what an order needs
    "soon",  # a time with no number in it
    "purpose",  # opens a clause that states nothing: "so that it is not see-through"
    "too_late",  # refuses without a negation
    "neutral",  # listed so that it is not taken for another sign
]

_SIGNS: dict[Sign, str] = {
    "gap": """kurang, kurangnya, tambah, nambah, tambahan, tambahin, selisih, beda, hemat, menghemat,
        lagi, sisa, kembalian, lebih murah/mahal, potongan, diskon, не вистача*/хвата*, браку*, різниц*,
        разниц*, дешевш*, дорожч*, дешевл*, дороже, менш*, меньш*, більш*, больш*, додат*, додай*, добав*,
        добрат*, добер*, докуп*, решт*, сдач*, залиш*, остан*, остает*, економ*, эконом*, заощад*, ще,
        еще, недостає, дотяг*, перевищ*, превыш*, нижч*, ниже, short, more, less, difference, cheaper,
        save, saving, change, add, away, left""",
    "about": """sekitar, kira kira, kisaran, kurang lebih, perkiraan, sekitaran, близько, приблизно,
        орієнтовно, майже, около, примерно, почти, about, around, roughly, approximately, ≈""",
    "alike": """sama dengan/kayak/seperti/aja/saja/kok, disamakan, samakan, ikut, mengikuti, mirip,
        setara, patokan, acuan, jauh beda, beda jauh/tipis, так* сам*/ж/же, як до/у/в, same, similar""",
    "cheapest": """mulai, termurah, termahal, paling murah/mahal, найдешевш*, найдорожч*,
        сам* дешев*/дорог*, cheapest, start*""",
    "discount": """diskon, disc, potongan, promo, voucher, kupon, cashback, знижк*, знижок, акці*,
        промокод*, кешбек*, скидк*, скидок, акци*, кэшбэк*, discount*, coupon*, promotion*""",
    "gift": "bonus, hadiah gratis, в/у подарунок/подарок, бонус*, free gift",
    "free": """gratis/free/bebas ongkir/ongkos/kirim/pengiriman/antar,
        ongkir/pengiriman/kirim gratis/free, gratong, digratiskan, gratis, безкоштовн*, безплатн*,
        бесплатн*, free shipping/delivery, ships/shipping/delivery is? free, for free""",
    "gives": """ada, dapat, dapet, dpt, kasih, dikasih, berikan, diberikan, bisa, berlaku, lagi, sedang,
        є, діє, діють, даємо, дамо, надамо, надаємо, зробимо, зроблю, отримаєте, отримуєте, даруємо,
        тримайте, есть, действует, дадим, сделаем, получите, дарим, get, give, have, offer, there's,
        running""",
    "preorder": """po, pre order, preorder, inden, booking, keep, передзамов*, попередн* замовлення,
        під замовлення, заброню*, бронюва*, бронь, зарезерв*, резерв, відкла*, предзаказ*, под заказ,
        предварительн* заказ*, заброниру*, забронирова*, бронирова*, отлож*, backorder, reserve,
        у/в чергу/очередь""",
    "checkout": """alamat, nama, nomor, penerima, pembayaran, bayar, transfer, pesanan, orderan, dicatat,
        catat, proses, diproses, siapkan, disiapkan, rekap, total, ім'я, імені, піб, телефон*, адрес*,
        місто, відділен*, замовлен*, имя, фио, город, заказ*, name, address, phone, order""",
    "soon": """besok, lusa, minggu/bulan/pekan depan, minggu/bulan/pekan ini,
        awal/akhir bulan/minggu/pekan, beberapa hari/minggu, hari ini, завтра, післязавтра, послезавтра,
        сьогодні, сегодня, наступн*/следующ* тижн*/недел*/місяц*/месяц*/дня/день,
        кілька/декілька/кількох/пару днів/тижнів, несколько/нескольких/пару дней/недель,
        цього тижня/місяця, этой неделе, tomorrow, today, next/this week/month/day,
        few/couple of? days/weeks, hari senin/selasa/rabu/kamis/jumat/sabtu,
        у/в понеділок/вівторок/середу/четвер/п'ятницю, за/через тиждень/місяць/неделю/месяц""",
    "purpose": "supaya, agar, biar, takutnya, demi, щоб, чтобы, аби, so that, in order",
    "too_late": """lewat, melewati, terlewat, melebihi, di luar, kelewat, минув, минуло, сплив*,
        вийшов термін, истек*, прошел, прошло, too late, outside, past the""",
    "neutral": "terima kasih, самовивіз безкоштовн*, безкоштовн* самовивіз, feel free, tanya gratis",
}

ATTRIBUTES = (
    "katun, cotton, бавовн*, хлоп*",
    "linen, лляний, льнян*",
    "rayon, viscose, віскоз*, вискоз*",
    "polyester, poliester, поліестер*, полиэстер*",
    "sutra, sutera, silk, шовк*, шелк*",
    "wol, wool, вовн*, шерст*",
    "kulit asli/sapi, genuine/real leather, натуральн* шкір*/кож*",
    "stainless, нержаві*, нержаве*",
    "aluminium, aluminum, алюміні*, алюмини*",
    "anti/tahan/kedap air, waterproof, водонепрони*, водостій*",
    "halal, халял*",
    "bpom",
    "organik, organic, органічн*, органическ*",
    "pengawet, preservative*, консервант*",
    "gluten, глютен*",
    "інвертор*, инвертор*, inverter",
)
"""Materials and certificates that models like to make up. Each line is one of them, in several languages."""


@cache
def signs() -> Phrases[Sign]:
    return Phrases((words, sign) for sign, listed in _SIGNS.items() for words in expand(listed))


@cache
def attributes() -> Phrases[int]:
    """Labelled by their place in `ATTRIBUTES`."""
    return Phrases((words, n) for n, listed in enumerate(ATTRIBUTES) for words in expand(listed))
