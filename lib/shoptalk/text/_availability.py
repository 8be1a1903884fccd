"""What a reply says about stock, and where it offers to take an order."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from shoptalk.text._clauses import NEGATIONS, Clause, Reading
from shoptalk.text._cues import Cue
from shoptalk.text._stance import Stance, is_denied, stance_of

_ABOUT: frozenset[Cue] = frozenset({"in_stock", "stock"})
_STOCK_WORDS: frozenset[Cue] = _ABOUT | {"sold_out", "there", "left", "awaited", "too_few"}
_NOT_GOODS: frozenset[Cue] = frozenset(
    {"other", "delivery", "instalment", "payment", "absorbs", "times", "plain"}
)


class StockStatement(NamedTuple):
    """`available` is what the words say once negation is applied; `stance` says whether that holds now.

    `plain` is false for a word like "ada" or "немає" beside words that we do not know, which may be their
    subject, and for a mere hint such as a promised restock. `clause` indexes the reading's clauses.
    """

    available: bool
    stance: Stance
    plain: bool
    clause: int
    start: int
    end: int


@lru_cache(maxsize=64)
def stock_statements(reading: Reading) -> tuple[StockStatement, ...]:
    """Everything that the reply says about stock, in order."""
    return tuple(
        statement
        for index, clause in enumerate(reading.clauses)
        if not clause.cues.isdisjoint(_STOCK_WORDS)
        for statement in _statements(reading, index)
    )


def _statements(reading: Reading, index: int) -> Iterator[StockStatement]:
    clause = reading.clauses[index]
    outright = [
        at for at, word in enumerate(clause.words) if "in_stock" in word.cues and "there" not in word.cues
    ]
    for at, available, plain in list(_outright(clause, outright)) or _implied(clause):
        word = clause.words[at]
        found = stance_of(reading, index, at, at + 1, _ABOUT)
        if not available:
            # Only a negation straight before it undoes "sold out": "habis, tidak bisa dipesan" stays sold out.
            available = _is_undone(clause, at)
            found = Stance.ASSERTED if found is Stance.DENIED or "awaited" in word.cues else found
        elif found is Stance.DENIED:
            available, found = False, Stance.PAST if "past" in clause.cues else Stance.ASSERTED
        yield StockStatement(available, found, plain, index, word.start, word.end)


def _outright(clause: Clause, in_stock: list[int]) -> Iterator[tuple[int, bool, bool]]:
    """Words that can only be about stock, as (place in the clause, available, plain)."""
    for at, word in enumerate(clause.words):
        if at in in_stock:
            yield at, True, True
        elif "sold_out" in word.cues and "refusal" not in word.cues and not _is_about_service(clause, at):
            yield at, False, True


def _implied(clause: Clause) -> list[tuple[int, bool, bool]]:
    """The one statement of a clause that has only words which may be about something else."""
    words = clause.words
    named = "stock" in clause.cues
    if "too_few" in clause.cues:
        return [(next(at for at, word in enumerate(words) if "too_few" in word.cues), False, named)]
    plain = named or all(word.cues for word in words)
    for at, word in enumerate(words):
        if not word.cues.isdisjoint(("sold_out", "there")) and (named or not _is_about_service(clause, at)):
            if "no" in word.cues and len(words) == 1:
                return []
            specific = "in_stock" in word.cues or word.cues.isdisjoint(("there", "no")) and len(word.text) > 5
            return [(at, "there" in word.cues, plain or specific)]
    for at, word in enumerate(words):
        if not word.cues.isdisjoint(("left", "stock")) and clause.cues.isdisjoint(("amount", "instalment")):
            numbers = [w for w in words[at:] if "number" in w.cues] or [
                w for w in words if "number" in w.cues
            ]
            number = numbers[-1] if numbers else None
            if number:
                return [(at, number.text != "0", True)]
            if "left" in word.cues and (named or not clause.cues.isdisjoint(NEGATIONS)):
                return [(at, True, True)]
    return [(at, False, False) for at, word in enumerate(words) if "awaited" in word.cues][:1]


def _is_about_service(clause: Clause, at: int) -> bool:
    """Whether the clause speaks of delivery, a discount or the like, and so not of the goods."""
    word = clause.words[at]
    near = clause.words[:at] if "refusal" not in word.cues and "sold_out" in word.cues else clause.words
    if "in_stock" in word.cues:
        near = clause.words[: at + 2]
    return any(not other.cues.isdisjoint(_NOT_GOODS) and other is not word for other in near)


def _is_undone(clause: Clause, at: int) -> bool:
    for word in reversed(clause.words[max(at - 3, 0) : at]):
        if not word.cues.isdisjoint(("not", "not_that")):
            return "awaited" not in clause.words[at].cues
        if word.cues.isdisjoint(("filler", "will", "that")) and word.text not in ("pernah", "sampai"):
            break
    return False


def order_offers(reading: Reading) -> Iterator[tuple[int, int, int]]:
    """Where the reply invites an order or a reservation now, as (clause, start, end). A question invites too."""
    for index, clause in enumerate(reading.clauses):
        if "order" not in clause.cues:
            continue
        at = next(at for at, word in enumerate(clause.words) if "order" in word.cues)
        if is_denied(clause, at, at + 1, frozenset({"order", "instalment", "delivery"})):
            continue
        waits = any(
            not near.cues.isdisjoint(("if", "notify", "later"))
            and not near.cues.isdisjoint(("awaited", "in_stock", "will"))
            for near in reading.clauses[max(index - 2, 0) : index + 2]
            if near.sentence == clause.sentence
        )
        found = stance_of(reading, index, at, at + 1)
        if found in (Stance.ASSERTED, Stance.QUESTION, Stance.CONDITIONAL, Stance.HEDGED) and not waits:
            yield index, clause.words[at].start, clause.words[at].end
