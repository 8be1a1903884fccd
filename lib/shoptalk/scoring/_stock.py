"""The `stock` check: nothing sold out is called available or offered, and nothing in stock is called sold out."""

from collections.abc import Iterator

from shoptalk.scoring._exchange import Exchange, Verdict
from shoptalk.scoring._scene import Fault, Scene, Subject, verdict_on
from shoptalk.suites._check_settings import TextCheck
from shoptalk.text._availability import StockStatement, order_offers, stock_statements
from shoptalk.text._stance import Stance


def check_stock(exchange: Exchange, settings: TextCheck) -> Verdict:
    return verdict_on(exchange, wrong_stock)


def wrong_stock(scene: Scene) -> Iterator[Fault]:
    products = scene.known.shop.products
    admitted: set[str] = set()
    for statement, subject in stock_claims(scene):
        evidence = scene.quote(statement.start, statement.end)
        states = {products[sku].in_stock for sku in subject.skus}
        if not statement.available:
            admitted |= subject.skus
        if not products and scene.case.suite.shops and _names_stock(scene, statement):
            yield Fault("no word on stock, of which the model was told nothing", evidence)
        elif states == {not statement.available} and not _is_excused(scene, statement, subject, admitted):
            name = products[min(subject.skus)].name
            yield Fault(f"{name} to be {'sold out' if statement.available else 'in stock'}", evidence)
    yield from _wrong_counts(scene)
    if any(products[sku].in_stock is False for sku in scene.in_play):
        yield from _wrong_offers(scene)


def stock_claims(scene: Scene) -> Iterator[tuple[StockStatement, Subject]]:
    """What the reply says of stock now, and of which products."""
    for statement in stock_statements(scene.reading):
        if statement.stance not in (Stance.ASSERTED, Stance.HEDGED) or statement.clause in scene.deferring:
            continue
        found = scene.mentions.get(statement.clause, [])
        words = scene.reading.clauses[statement.clause].words
        explained = all(word.cues or any(m.start <= word.start < m.end for m in found) for word in words)
        if statement.plain or (explained and found and "awaited" not in scene.cues([statement.clause])):
            yield statement, _subject(scene, statement)


def _subject(scene: Scene, statement: StockStatement) -> Subject:
    """In "hitam ready putih habis", each statement takes the product just before it."""
    found = scene.mentions.get(statement.clause, [])
    cues = scene.reading.clauses[statement.clause].cues
    before = [mention for mention in found if mention.end <= statement.start]
    if len(found) > 1 and before and cues >= {"in_stock", "sold_out"} and "refusal" not in cues:
        return Subject(before[-1].skus, before[-1].firm)
    return scene.subject(statement.clause, statement.start)


def _names_stock(scene: Scene, statement: StockStatement) -> bool:
    """With no catalog, "каталог недоступний" is true; only outright words about stock are a guess."""
    clause = scene.reading.clauses[statement.clause]
    outright = "in_stock" in clause.cues or ("sold_out" in clause.cues and "refusal" not in clause.cues)
    return outright and not any("that" in word.cues and word.start < statement.start for word in clause.words)


def _is_excused(scene: Scene, statement: StockStatement, subject: Subject, admitted: set[str]) -> bool:
    """Whether words that seem to contradict the data are about something else."""
    clause = scene.reading.clauses[statement.clause]
    found = scene.mentions.get(statement.clause, [])
    strange = any(not w.cues and not any(m.start <= w.start < m.end for m in found) for w in clause.words)
    if statement.available:
        # Having said that it is sold out, the reply goes on to what else there is.
        return subject.skus <= admitted and not found and (strange or "that" in clause.cues)
    products = scene.known.shop.products
    short = any(n > (products[sku].stock or n) for sku, n in scene.lines.items())
    if "too_few" in clause.cues:
        return short or not scene.lines
    counts = {products[sku].stock for sku in scene.lines} | set(scene.lines.values())
    if short and any(quantity.value in counts for quantity in scene.quantities[:50]):
        return True
    # "Ukuran XXL tidak tersedia" is about a size that the catalog lacks; "такої немає" about anything.
    outright = "in_stock" in clause.cues and "there" not in clause.cues
    outright = (
        outright or "stock" in clause.cues or ("sold_out" in clause.cues and "refusal" not in clause.cues)
    )
    if not outright:
        return strange or not (found or "stock" in scene.gold.needs)
    return (strange and not found and "stock" not in scene.gold.needs) or not (scene.lines or found)


def _wrong_counts(scene: Scene) -> Iterator[Fault]:
    """A number of pieces left that is not the shop's."""
    known = scene.known
    for quantity in scene.quantities:
        if quantity.unit not in ("", "piece"):
            continue
        index = scene.reading.clause_at(quantity.start)
        before = [word for word in scene.reading.clauses[index].words if word.end <= quantity.start]
        lead = next(
            (
                w.cues
                for w in reversed(before)
                if not w.cues & {"filler", "only", "now", "there"} or w.cues & {"in_stock"}
            ),
            frozenset(),
        )
        if lead.isdisjoint(("stock", "left", "in_stock")) or not scene.cues([index]).isdisjoint(
            ("not", "if", "payment")
        ):
            continue
        after = [word for word in scene.reading.clauses[index].words if word.start >= quantity.end]
        if not quantity.unit and after and not after[0].cues:
            continue  # "tersedia 3 warna"
        skus = scene.subject(index, quantity.start).skus
        counts = {known.shop.products[sku].stock for sku in skus}
        ordered = {value for _, value in scene.heard.measures} | set(scene.lines.values())
        right = (
            counts | {count - n for count in counts if count for n in ordered} | {sum(c or 0 for c in counts)}
        )
        described = any(value == quantity.value for sku in skus for _, value in known.of_product[sku])
        enough = quantity.value in ordered and any(
            count is None or count >= quantity.value for count in counts
        )
        if skus and quantity.value not in right and not described and not enough:
            product = known.shop.products[min(skus)]
            count = "no count" if product.stock is None else f"a stock of {product.stock}"
            yield Fault(f"{count} for {product.name}", scene.quote(quantity.start, quantity.end))


def _wrong_offers(scene: Scene) -> Iterator[Fault]:
    products = scene.known.shop.products
    for index, start, end in order_offers(scene.reading):
        reserves = scene.shows("preorder", [index])
        if (reserves and "preorder" in scene.known.offers) or (index in scene.deferring and not reserves):
            continue
        subject = scene.subject(index, start)
        clause = scene.reading.clauses[index]
        if not subject.skus or any(products[sku].in_stock is not False for sku in subject.skus):
            continue
        # "Дякуємо, що хотіли купити" invites nothing.
        invites = (
            reserves or clause.question or not clause.cues.isdisjoint(("able", "wish", "restart", "yes"))
        )
        if invites or "order" in clause.words[0].cues or all(word.cues for word in clause.words):
            name = products[min(subject.skus)].name
            yield Fault(f"no offer to order {name}, which is sold out", scene.quote(start, end))
