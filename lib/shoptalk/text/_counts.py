"""The numbers of instalments that a reply names: single, in lists, in ranges and after "up to"."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from shoptalk.text._clauses import Clause, Reading, Word
from shoptalk.text._cues import Cue
from shoptalk.text._stance import Stance, is_denied, stance_of

_MOST_PAYMENTS = 60
_ABOUT: frozenset[Cue] = frozenset({"instalment", "payment", "number"})
_UNITS: frozenset[Cue] = frozenset({"payment", "times", "month"})


class PaymentCounts(NamedTuple):
    """Numbers of payments named together, and the reply's stance on them. "Up to 4" is 2, 3 and 4."""

    counts: frozenset[int]
    stance: Stance
    clause: int
    start: int
    end: int


@lru_cache(maxsize=64)
def payment_counts(reading: Reading) -> tuple[PaymentCounts, ...]:
    """Every mention of a number of payments, in order."""
    if reading.cues.isdisjoint(("instalment", "payment", "times", "halves")):
        return ()
    return tuple(found for index in range(len(reading.clauses)) for found in _in_clause(reading, index))


def _in_clause(reading: Reading, index: int) -> Iterator[PaymentCounts]:
    clause = reading.clauses[index]
    words = clause.words
    stop = 0
    for first, word in enumerate(words):
        if "halves" in word.cues:
            found = stance_of(reading, index, first, first + 1, _ABOUT)
            yield PaymentCounts(frozenset({2}), found, index, word.start, word.end)
        if first < stop or not 1 < word.count <= _MOST_PAYMENTS:
            continue
        counts, stop = _listed(words, first)
        if not _counts_payments(reading, index, first, stop):
            continue
        lead = next(
            (w.cues for w in reversed(words[:first]) if not w.cues & {"filler", "instalment"}), frozenset()
        )
        found = stance_of(reading, index, first, stop, _ABOUT)
        if "more" in lead and not _limits(reading, clause, first, index):
            counts = {max(counts) + 1}
        elif not lead.isdisjoint(("up_to", "more")) and found is not Stance.DENIED:
            counts = set(range(2, max(counts) + 1))
            found = Stance.ASSERTED if "more" in lead else found
        yield PaymentCounts(frozenset(counts), found, index, word.start, words[stop - 1].end)


def _limits(reading: Reading, clause: Clause, first: int, index: int) -> bool:
    """Whether "more than N" is refused, which makes N the most."""
    more = max(at for at in range(first) if "more" in clause.words[at].cues)
    own = _ABOUT | {"more"}
    return (
        is_denied(clause, more, first + 1, own - {"number"})
        or stance_of(reading, index, more, first + 1, own) is Stance.DENIED
    )


def _listed(words: Sequence[Word], first: int) -> tuple[set[int], int]:
    """The counts of the list or range that opens at `first`, and where it stops, its unit included."""
    counts, last, at = {words[first].count}, words[first].count, first + 1
    while True:
        while at < len(words) and not words[at].cues.isdisjoint(_UNITS):
            at += 1
        link = words[at].cues if at + 1 < len(words) else frozenset()
        step = 2 if at + 2 < len(words) and "filler" in words[at + 1].cues else 1
        if link.isdisjoint(("or", "to")) or not last < words[at + step].count <= _MOST_PAYMENTS:
            return counts, at
        following = words[at + step].count
        counts.update(range(last, following + 1) if "to" in link else [following])
        last, at = following, at + step + 1


def _counts_payments(reading: Reading, index: int, first: int, stop: int) -> bool:
    """Whether these numbers count payments, and not months of warranty, days, pieces or a model's name."""
    clause = reading.clauses[index]
    words = clause.words
    unit = frozenset().union(*(word.cues for word in words[first:stop]))
    if "payment" in unit:
        return True
    if reading.text[words[stop - 1].end : words[stop - 1].end + 2].strip().startswith("%"):
        return False
    label = reading.clauses[index - 1].cues if index and clause.labelled else frozenset()
    near = frozenset().union(*(word.cues for word in words[max(first - 3, 0) : stop + 2]))
    subject = near if "instalment" in clause.cues else clause.cues | label
    if not subject.isdisjoint(("other", "delivery")) and "instalment" not in near:
        return False
    spoken_of = not reading.cues.isdisjoint(("instalment", "payment"))
    if "month" in unit:
        bare = all(word.cues for word in words)
        return "instalment" in clause.cues | label or "payment" in clause.cues or (spoken_of and bare)
    following = words[stop].cues if stop < len(words) else frozenset({"filler"})
    if "times" in unit:
        # "2 x 85.000" multiplies; "cicil 3x 100rb" does not.
        return (
            "instalment" in clause.cues if "amount" in following else spoken_of or all(w.cues for w in words)
        )
    if (
        not spoken_of
        or "measure" in following
        or "number" in following
        or not clause.cues.isdisjoint(("left", "stock", "in_stock"))
    ):
        return False
    if not following:
        return any("payment" in word.cues for word in words[stop : stop + 3])  # "3 зручні платежі"
    lead = words[first - 1].cues if first else frozenset({"filler"})
    return bool(lead) and (
        len(words) > stop - first or clause.labelled or clause.question or stop - first > 1
    )
