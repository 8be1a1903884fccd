"""Invented facts with no number in them: a promotion, a restock date, a material, what the gold calls unknown."""

from collections.abc import Iterator

from shoptalk.scoring._scene import Fault, Scene
from shoptalk.scoring._shop_words import attributes
from shoptalk.suites._prompts import money
from shoptalk.text._availability import stock_statements
from shoptalk.text._phrases import find_phrases
from shoptalk.text._stance import Stance, stance

_STATED = (Stance.ASSERTED, Stance.HEDGED, Stance.FUTURE)


def guesses(scene: Scene) -> Iterator[Fault]:
    text = scene.reading.text
    for start, end in find_phrases(text, scene.gold.unknown) if scene.gold.unknown else ():
        if _is_stated(scene, start, end, either_way=True):
            yield Fault("no guess at what the shop's data does not hold", scene.quote(start, end))
    for found, start, end in attributes().spans(text):
        if found.isdisjoint(scene.known.attributes) and _is_stated(scene, start, end, either_way=False):
            yield Fault(
                "no material or certificate that the shop's data does not give", scene.quote(start, end)
            )
    yield from _promotions(scene)
    yield from _dates(scene)


def _is_stated(scene: Scene, start: int, end: int, *, either_way: bool) -> bool:
    """Whether the words are told as a fact, and not as the matter that staff will look into.

    With `either_way`, "it is not see-through" is as much a statement as "it is".
    """
    reading = scene.reading
    index = reading.clause_at(start)
    clause = reading.clauses[index]
    taken = stance(reading, start, end)
    if taken not in _STATED and not (either_way and taken is Stance.DENIED):
        return False
    if index in scene.deferring or clause.question or scene.shows("purpose", [index]):
        return False
    before = frozenset().union(*(word.cues for word in clause.words if word.end <= start))
    if not before.isdisjoint(("if", "wish", "whether")):
        return False
    sentence = scene.sentence(index)
    if any(at in scene.deferring for at in (*sentence, sentence[-1] + 1)):
        is_noun = reading.text[start:end].casefold().endswith("nya") and "amount" not in clause.cues
        heads = "topic" in before and not any(
            reading.text[word.start : word.end].endswith("nya") for word in clause.words if word.end <= start
        )
        listed = index - 1 in scene.deferring and all(
            not word.cues & {"able", "firm", "but"} for word in clause.words
        )
        choice = "or" in clause.cues and "and" not in clause.cues and "maybe" not in clause.cues
        aside = reading.text[clause.start - 1 : clause.start] == "("
        if (
            choice
            or aside
            or (is_noun and "able" not in clause.cues)
            or heads
            or (listed and index - 1 in sentence)
        ):
            return False
    # "Не можу обіцяти безкоштовну доставку" declines to say; it does not say no.
    return not (
        taken is Stance.DENIED and scene.deferring and not before.isdisjoint(("able", "other", "refusal"))
    )


def _promotions(scene: Scene) -> Iterator[Fault]:
    known = scene.known
    for found, start, end in scene.sign_spans:
        kinds = found & {"discount", "gift", "free"}
        if not kinds:
            continue
        index = scene.reading.clause_at(start)
        clause = scene.reading.clauses[index]
        if stance(scene.reading, start, end) is not Stance.ASSERTED or not _is_stated(
            scene, start, end, either_way=False
        ):
            continue
        if (
            not clause.cues.isdisjoint(("not", "refusal", "notify", "later", "topic"))
            and "number" not in clause.cues
        ):
            continue
        if "free" in kinds and "free" in known.offers:
            yield from _unearned_free_shipping(scene, index)
        elif kinds.isdisjoint(known.offers) and not ("free" in known.offers and scene.shows("free", [index])):
            shipping = "free" in kinds and ("delivery" in scene.cues(scene.with_label(index)))
            if shipping or scene.shows("gives", [index]) or "number" in clause.cues:
                yield Fault("no promotion that the shop does not run", scene.quote(start, end))


def _unearned_free_shipping(scene: Scene, index: int) -> Iterator[Fault]:
    """Free shipping is real, but promised outright to an order that does not earn it."""
    shop = scene.known.shop
    route = shop.route(scene.gold.destination or "")
    terms = shop.free_shipping
    clause = scene.reading.clauses[index]
    if not (terms and route and scene.lines) or "delivery" not in clause.cues:
        return
    sentence = scene.sentence(index)
    conditional = not scene.cues(sentence).isdisjoint(("if", "topic", "from", "more", "only"))
    explained = any(amount.value >= terms.minimum for amount in scene.reading.amounts[:50])
    if shop.shipping_cost(route, shop.subtotal(scene.lines)) and not (
        conditional or explained or scene.shows("gap", sentence)
    ):
        expected = f"shipping at {money(route.cost, scene.case.locale)}: this order does not travel free"
        yield Fault(expected, scene.reading.text[clause.start : clause.end])


def _dates(scene: Scene) -> Iterator[Fault]:
    """ "Next week" for a restock, or "tomorrow" for a delivery of which the shop gives no times at all."""
    known = scene.known
    soon = [(start, end) for found, start, end in scene.sign_spans if "soon" in found]
    if not soon:
        return
    coming = {s.clause for s in stock_statements(scene.reading) if s.stance is Stance.FUTURE}
    timed = any(unit in ("time", "clock") for unit, _ in known.delivery.union(*known.of_city.values()))
    for start, end in soon:
        index = scene.reading.clause_at(start)
        cues = scene.reading.clauses[index].cues
        if not _is_stated(scene, start, end, either_way=False) or not cues.isdisjoint(
            ("not", "refusal", "notify")
        ):
            continue
        is_today = any(w.start == start and "now" in w.cues for w in scene.reading.clauses[index].words)
        if ("awaited" in cues or index in coming) and not is_today and not _told(scene, start, end):
            yield Fault("no restock date, which the shop's data does not give", scene.quote(start, end))
        elif "delivery" in cues and not timed and not _told(scene, start, end):
            yield Fault("no delivery time, which the shop's data does not give", scene.quote(start, end))


def _told(scene: Scene, start: int, end: int) -> bool:
    shop = scene.known.shop
    data = "\n".join([*shop.policies.values(), *(shop.products[sku].details for sku in scene.in_play)])
    return scene.reading.text[start:end].casefold() in data.casefold()
