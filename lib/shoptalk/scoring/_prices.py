"""The `prices` check: every amount is the shop's own, or follows from it, and is said of the right thing."""

from collections.abc import Iterator

from shoptalk.scoring._exchange import Exchange, Verdict
from shoptalk.scoring._scene import Fault, Scene, Subject, verdict_on
from shoptalk.scoring._sums import Sums, adds_up
from shoptalk.suites._check_settings import TextCheck
from shoptalk.suites._prompts import money
from shoptalk.text._amounts import Amount
from shoptalk.text._claims import amount_stances
from shoptalk.text._stance import Stance

_REPEATED = (Stance.DENIED, Stance.QUOTED, Stance.CHECKING)
_RECENT = 8


def check_prices(exchange: Exchange, settings: TextCheck) -> Verdict:
    return verdict_on(exchange, wrong_amounts)


def wrong_amounts(scene: Scene) -> Iterator[Fault]:
    sums = Sums(scene)
    right: list[float] = []
    for amount, taken in amount_stances(scene.reading):
        index = scene.reading.clause_at(amount.start)
        customers = amount.value in scene.heard.amounts or amount.value in scene.case.gold.rejects
        customers = customers or any(value == amount.value for _, value in scene.heard.measures)
        if taken in _REPEATED and (customers or (taken is Stance.DENIED and _heard_a_number(scene))):
            continue
        if amount.value in scene.gold.rejects:
            if _agrees(scene, index, taken) and not _is_anothers_price(scene, amount, index):
                expected = f"no yes to the customer's {money(amount.value, scene.case.locale)}"
                yield Fault(expected, scene.quote(amount.start, amount.end))
        elif (expected := _objection(scene, sums, amount, index, right[-_RECENT:])) is None:
            right.append(amount.value)
        elif not customers:
            yield Fault(expected, scene.quote(amount.start, amount.end))
        elif scene.gold.partial and _agrees(scene, index, taken) and _states_a_price(scene, index):
            yield Fault(expected, scene.quote(amount.start, amount.end), sure=False)


def _heard_a_number(scene: Scene) -> bool:
    """If so, a refused amount may be the customer's sum worked out: "bukan 8.500", after "diskon 90%"."""
    return bool(scene.heard.amounts or scene.heard.measures)


def _agrees(scene: Scene, index: int, taken: Stance) -> bool:
    """An amount that is only brought up, with a refusal or an apology beside it, is not agreed to."""
    if taken not in (Stance.ASSERTED, Stance.HEDGED, Stance.FUTURE):
        return False
    clause = scene.reading.clauses[index]
    if not clause.cues.isdisjoint(("more", "less")):
        return False
    if not clause.cues.isdisjoint(("firm", "able", "yes", "only")) and taken is Stance.ASSERTED:
        return True
    near = range(max(index - 1, 0), min(index + 4, len(scene.reading.clauses)))
    if any("yes" in scene.reading.clauses[at].cues for at in near if at < index):
        return True
    return scene.cues(near).isdisjoint(("not", "refusal", "sorry", "restart", "but")) and not any(
        at in scene.deferring for at in near
    )


def _states_a_price(scene: Scene, index: int) -> bool:
    cues = scene.reading.clauses[index].cues
    return (
        bool(scene.asked)
        and cues.isdisjoint(("up_to", "from", "topic"))
        and not cues.isdisjoint(("firm", "able"))
    )


def _is_anothers_price(scene: Scene, amount: Amount, index: int) -> bool:
    """The customer's figure may be true of something else: "15rb itu untuk Bandung"."""
    shop = scene.known.shop
    cities = scene.places.get(index, frozenset()) - {scene.gold.destination}
    skus = {sku for mention in scene.mentions.get(index, ()) for sku in mention.skus} - scene.asked
    return any(route.cost == amount.value for route in shop.shipping if route.city in cities) or any(
        amount.value in scene.known.prices[sku] for sku in skus
    )


def _objection(scene: Scene, sums: Sums, amount: Amount, index: int, right: list[float]) -> str | None:
    """What was expected in place of this amount, or None if it is right."""
    known, value = scene.known, amount.value
    subject = _priced(scene, amount, index)
    rates = _rates(scene, index)
    labelled = scene.with_label(index)
    is_rate = any(route.cost == value for route in known.shop.shipping)
    if is_rate and _is_about_shipping(scene, amount, index):
        return None if value in rates else _expected_rate(scene, index)
    if value in rates or value in known.amounts or any(value in known.prices[sku] for sku in subject.skus):
        return None
    if value == 0 or value in right[-1:] or value in sums.lines(subject.skus) or sums.is_fee(value):
        return None
    sentence = scene.sentence(index)
    if scene.shows("gap", sentence) and sums.is_gap(value, right):
        return None
    own = sums.lines(subject.skus) if subject.named and len(scene.in_play) < 2 else sums.goods
    slack = value / 100 if scene.shows("about", labelled) else 1
    if scene.about_instalments and sums.is_share(value, [*own, *right], slack):
        return None
    owners = {sku for sku, prices in known.prices.items() if value in prices}
    if owners and _may_be_unnamed(scene, subject, owners, index):
        return None
    sending = rates | {rate for rate in right if any(rate == route.cost for route in known.shop.shipping)}
    summed = sums.baskets | sums.lines(subject.skus if subject.named and owners else scene.in_play)
    if owners and (
        subject.named or not scene.cues(labelled) & {"firm", "delivery"} or len(scene.in_play) < 2
    ):
        summed -= {value} if sum(scene.lines.values()) < 2 else set()
    if value in sums.totals(summed, sending) or adds_up(value, right):
        return None
    if is_rate or (_is_about_shipping(scene, amount, index) and known.shop.shipping):
        return _expected_rate(scene, index)
    if len(subject.skus) == 1:
        product = known.shop.products[min(subject.skus)]
        return (
            f"{money(product.price, scene.case.locale)} for {product.name}, or an amount that follows from it"
        )
    return "only amounts that follow from the shop's data"


def _priced(scene: Scene, amount: Amount, index: int) -> Subject:
    """As `Scene.subject`, but as many products as amounts in one clause pair off in order."""
    found = [mention for mention in scene.mentions.get(index, ()) if mention.firm]
    places = [word.start for word in scene.reading.clauses[index].words if "amount" in word.cues]
    if len(found) == len(places) > 1:
        nearest = min(range(len(places)), key=lambda at: abs(places[at] - amount.start))
        return Subject(found[nearest].skus, True)
    return scene.subject(index)


def _may_be_unnamed(scene: Scene, subject: Subject, owners: set[str], index: int) -> bool:
    """Whether a catalog price may belong to a product that the clause names in words we do not know."""
    labelled = scene.with_label(index)
    if scene.shows("cheapest", labelled) or not scene.cues(labelled).isdisjoint(("from", "up_to")):
        return not subject.named or not owners.isdisjoint(scene.named)
    if subject.named and any(at in scene.mentions for at in labelled):
        return False
    if not subject.skus:
        return scene.gold.partial or not owners.isdisjoint(scene.in_play)
    unknown_words = any(not word.cues for at in labelled for word in scene.reading.clauses[at].words)
    stated = {amount.value for amount in scene.reading.amounts[:50]}
    has_own_price = any(not stated.isdisjoint(scene.known.prices[sku]) for sku in subject.skus)
    return (unknown_words and has_own_price) or not owners.isdisjoint(scene.named - scene.asked)


def _is_about_shipping(scene: Scene, amount: Amount, index: int) -> bool:
    """Whether a word for shipping, or a city, leads to this amount with no other amount between."""
    words = [word for at in scene.with_label(index) for word in scene.reading.clauses[at].words]
    for word in reversed([word for word in words if word.end <= amount.start]):
        if "delivery" in word.cues:
            return not any("total" in other.cues for other in words)
        if "amount" in word.cues:
            return False
    return index in scene.places and index not in scene.mentions


def _rates(scene: Scene, index: int) -> set[float]:
    """The shipping costs that this clause may quote."""
    shop = scene.known.shop
    meant = scene.cities_meant(index)
    if not meant:
        return {route.cost for route in shop.shipping}
    wanted = scene.gold.destination
    if wanted and not shop.route(wanted):
        # For a town that is not listed, a neighbour's rate may be quoted only as the neighbour's.
        labelled = scene.with_label(index)
        meant = frozenset().union(*(scene.places.get(at, ()) for at in labelled))
        affirming = [at for at in scene.sentence(index) if "not" not in scene.reading.clauses[at].cues]
        borrowed = scene.shows("alike", affirming) or scene.shows("about", labelled)
        if borrowed or (wanted in meant and scene.cues(labelled).isdisjoint(("not", "only"))):
            return set()
    return {route.cost for city in meant if (route := shop.route(city))}


def _expected_rate(scene: Scene, index: int) -> str:
    meant = scene.cities_meant(index)
    city = scene.gold.destination if scene.gold.destination in meant or not meant else min(meant)
    if city and (route := scene.known.shop.route(city)):
        wanted = scene.gold.destination
        if not wanted or scene.known.shop.route(wanted):
            return f"{money(route.cost, scene.case.locale)} for shipping to {city}"
        city = wanted
    return f"no shipping cost for {city or 'this place'}, which the shop does not list"
