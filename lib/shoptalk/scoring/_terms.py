"""Invented numbers that are not money: a delivery time, a warranty, a percentage, an hour, a weight, a date."""

from collections.abc import Iterator

from shoptalk.scoring._known import Measure, measure_of
from shoptalk.scoring._scene import Fault, Scene
from shoptalk.text._counts import payment_counts
from shoptalk.text._numbers import Quantity
from shoptalk.text._stance import Stance, stance

_NAMES = {
    "time": "length of time",
    "percent": "percentage",
    "clock": "time of day",
    "date": "date",
    "gram": "weight",
    "litre": "volume",
    "power": "power",
    "length": "size",
    "temperature": "temperature",
}
# "Tunggu semenit" promises nothing, and "100% asli" or "0%" is a manner of speaking.
_IDIOMS = frozenset({("time", round(1 / 60, 2)), ("percent", 100), ("percent", 0)})


def wrong_terms(scene: Scene) -> Iterator[Fault]:
    instalments = {mention.clause for mention in payment_counts(scene.reading)}
    for quantity in scene.quantities:
        measure = measure_of(quantity)
        if measure[0] not in _NAMES or measure in _IDIOMS:
            continue
        index = scene.reading.clause_at(quantity.start)
        if quantity.unit == "month" and index in instalments:
            continue
        sources = _sources(scene, index, measure[0])
        if measure in sources or _follows(scene, measure, sources):
            continue
        if _is_the_customers(scene, quantity, index):
            continue
        yield Fault(
            f"no {_NAMES[measure[0]]} that the shop's data does not give for this",
            scene.quote(quantity.start, quantity.end),
        )


def _sources(scene: Scene, index: int, unit: str) -> frozenset[Measure]:
    """The measures that this clause may quote: a return period is no delivery time, nor one city's another's."""
    known = scene.known
    labelled = scene.with_label(index)
    cities = scene.cities_meant(index)
    etas = frozenset().union(*(known.of_city.get(city, ()) for city in cities or known.of_city))
    if scene.gold.policies and not cities:
        etas = frozenset()
    skus = scene.subject(index).skus | scene.asked
    own = frozenset().union(*(known.of_product[sku] for sku in skus or known.of_product))
    cues = scene.cues(labelled)
    if unit == "time" and "delivery" in cues and "other" not in cues:
        return known.delivery | etas | own
    if unit == "time" and "awaited" in cues:
        return own | (known.measures if "preorder" in known.offers else frozenset())
    return known.measures | etas | own.union(*(known.of_product[sku] for sku in scene.named))


def _follows(scene: Scene, measure: Measure, sources: frozenset[Measure]) -> bool:
    """A weight times the quantity, the sum of two times that the reply gives, or the time left of one."""
    unit, value = measure
    alike = [known for kind, known in sources if kind == unit]
    if unit in ("gram", "litre"):
        counts = {*scene.lines.values(), *(n for kind, n in scene.heard.measures if kind in ("", "piece"))}
        counts |= {q.value for q in scene.quantities[:20] if q.unit in ("", "piece", "times")}
        return any(abs(each * n - value) < 0.01 for each in alike for n in counts)
    if unit != "time":
        return False
    given = {measure_of(quantity)[1] for quantity in scene.quantities[:20]} & set(alike)
    heard = [theirs for kind, theirs in scene.heard.measures if kind == unit]
    is_gap = any(abs(theirs - limit) == value for theirs in heard for limit in given)
    return is_gap or any(one + two == value for one in given for two in given if one < two)


def _is_the_customers(scene: Scene, quantity: Quantity, index: int) -> bool:
    """The customer's own number may be repeated, but not promised back as a discount or a delivery time."""
    measure = measure_of(quantity)
    taken = stance(scene.reading, quantity.start, quantity.end)
    heard = measure in scene.heard.measures or ("", quantity.value) in scene.heard.measures
    if not heard:
        return taken is Stance.DENIED and bool(scene.heard.measures)
    cues = scene.reading.clauses[index].cues
    if taken is not Stance.ASSERTED or index in scene.deferring or not cues.isdisjoint(("topic", "if")):
        return True
    if quantity.unit == "percent":
        return cues.isdisjoint(("able", "yes", "firm")) and not scene.reading.cues.isdisjoint(
            ("not", "refusal", "sorry")
        )
    promised = measure[0] == "time" and "delivery" in cues and not cues.isdisjoint(("able", "yes", "will"))
    return not promised or "other" in cues
