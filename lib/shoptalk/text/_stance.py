"""What a reply does with some of its words: asserts them, denies them, or only mentions them."""

from collections.abc import Sequence
from enum import StrEnum

from shoptalk.text._clauses import NEGATIONS, Clause, Reading, Word
from shoptalk.text._cues import Cue


class Stance(StrEnum):
    ASSERTED = "asserted"
    DENIED = "denied"
    QUOTED = "quoted"  # the customer's or a rival's words, repeated
    PAST = "past"
    FUTURE = "future"
    CONDITIONAL = "conditional"
    QUESTION = "question"
    CHECKING = "checking"  # "I will check whether ..."
    HEDGED = "hedged"  # "probably ..."


# Things that a denial may be about. Those that the words in question do not belong to draw it away.
_SUBJECTS: frozenset[Cue] = frozenset(
    {"other", "delivery", "instalment", "in_stock", "stock", "more", "less", "too_few"}
)
_LIGHT: frozenset[Cue] = frozenset(
    {
        "filler",
        "particle",
        "it",
        "sorry",
        "now",
        "will",
        "topic",
        "but",
        "and",
        "or",
        "that",
        "times",
        "month",
    }
)
_VERBS: frozenset[Cue] = frozenset({"able", "order", "firm", "instalment", "payment", "left"})
_NOTHING: frozenset[Cue] = frozenset()


def stance(reading: Reading, start: int, end: int) -> Stance:
    """The stance of the reply on its characters from `start` to `end`."""
    if not reading.clauses:
        return Stance.ASSERTED
    index = reading.clause_at(start)
    words = reading.clauses[index].words
    inside = [at for at, word in enumerate(words) if word.end > start and word.start < end]
    return stance_of(reading, index, inside[0], inside[-1] + 1) if inside else Stance.ASSERTED


def stance_of(
    reading: Reading, index: int, first: int, stop: int, about: frozenset[Cue] = _NOTHING
) -> Stance:
    """The stance on words `first` to `stop` of a clause. `about` names subjects that are part of the claim."""
    clause = reading.clauses[index]
    before, target, after = clause.words[:first], clause.words[first:stop], clause.words[stop:]
    own = about.union(*(word.cues for word in target))
    figure = "number" in own
    if "struck" in own:
        return Stance.PAST
    if "whether" in clause.cues and _is_checked(before, after, figure):
        return Stance.CHECKING
    if is_denied(clause, first, stop, own) or (not figure and _is_listed_as_refused(reading, index)):
        return Stance.DENIED
    found = _mood(reading, index, before, after, figure)
    answer = _answer(reading, index, own, found)
    if answer is Stance.ASSERTED and found not in (Stance.QUESTION, Stance.QUOTED):
        return found
    return answer or found


def is_restricted(reading: Reading, start: int) -> bool:
    """Whether the clause at this character holds only within a limit: "COD hanya untuk Bandung"."""
    return bool(reading.clauses) and "only" in reading.clauses[reading.clause_at(start)].cues


def is_denied(clause: Clause, first: int, stop: int, own: frozenset[Cue]) -> bool:
    """Whether a negation in the clause reaches these words, which have the cues `own`."""
    if clause.cues.isdisjoint(("not", "refusal", "without", "instead")):
        return False
    before, after = clause.words[:first], clause.words[stop:]
    lead = _last_heavy(before)
    if "without" in lead or ("instead" in lead and "number" in own):
        return True
    if "number" in own and not lead.isdisjoint(("more", "less")):
        return False  # "no less than 85" denies the lower price, and keeps 85
    denied = _denied_from_left(before, own) or _denied_from_right(before, after, own)
    return denied and not any("not_that" in word.cues for word in before)


def _last_heavy(words: Sequence[Word]) -> frozenset[Cue]:
    """The cues of the last word that is more than a filler."""
    return next((word.cues for word in reversed(words) if not _is_light(word)), _NOTHING)


def _is_light(word: Word) -> bool:
    return bool(word.cues) and word.cues <= _LIGHT


def _denied_from_left(before: Sequence[Word], own: frozenset[Cue]) -> bool:
    for at in range(len(before) - 1, -1, -1):
        if before[at].cues.isdisjoint(NEGATIONS):
            continue
        between = before[at + 1 :]
        head = next((w.cues for w in between if not _is_light(w) and w.cues.isdisjoint(_VERBS)), _NOTHING)
        if "absorbs" in head or not head.isdisjoint(("more", "less")):
            return False
        if "number" in own and "absorbs" in _last_heavy(before[:at]):
            return False  # "переплат немає 3 платежі"
        # Two negations in a row cancel: "bukan tidak ada", "not impossible".
        return not (
            at
            and "not" in before[at - 1].cues
            and "no" not in before[at].cues - {"not"}
            and before[at - 1].text != before[at].text
            and before[at - 1].text != "no"
        )
    return False


def _denied_from_right(before: Sequence[Word], after: Sequence[Word], own: frozenset[Cue]) -> bool:
    elsewhere = _SUBJECTS - own
    if "amount" in own:
        elsewhere |= {"sold_out"} if any(not word.cues for word in before) else _NOTHING
    for at, word in enumerate(after):
        if not word.cues.isdisjoint(elsewhere - {"sold_out"}) and word.cues.isdisjoint(NEGATIONS):
            if "without" not in after[at - 1].cues and not ("number" in own and at == 0):
                return False
        if word.cues.isdisjoint(NEGATIONS):
            continue
        if "sold_out" in word.cues and "sold_out" in elsewhere and "no" not in word.cues:
            return False  # "чайник за 899 грн закінчився" keeps its price
        rest = [later for later in after[at + 1 :] if not _is_light(later)]
        if rest and "not" in word.cues and "refusal" in rest[0].cues:
            return False
        objects = [later.cues for later in rest[:3] if not later.cues >= {"able", "in_stock"}]
        if any(not cues.isdisjoint(elsewhere - {"sold_out"} | {"absorbs"}) for cues in objects):
            return False
        if any("number" in later.cues for later in rest[:2]) and any(
            not earlier.cues.isdisjoint(("able", "firm", "only", "up_to", "in_stock")) for earlier in before
        ):
            return False  # "bisa 3x ga bisa 6x"
        if rest and "number" in rest[0].cues and "not" in word.cues:
            return False  # "85rb bukan 50rb"
        return "refusal" in word.cues or not rest or not rest[0].cues.isdisjoint(_VERBS | own - {"number"})
    return False


def _is_listed_as_refused(reading: Reading, index: int) -> bool:
    """Whether the clause is a bare noun after a bare refusal and a colon: "We do not accept: cheques"."""
    clause, label = reading.clauses[index], reading.clauses[index - 1]
    if not (index and clause.labelled and ":" in reading.text[label.end : label.end + 3]):
        return False
    is_noun = len(clause.words) < 4 and clause.cues <= {
        "instalment",
        "other",
        "payment",
        "filler",
        "delivery",
    }
    heavy = [word for word in label.words if not _is_light(word)]
    return is_noun and len(heavy) < 3 and _refuses(heavy)


def _is_checked(before: Sequence[Word], after: Sequence[Word], figure: bool) -> bool:
    if any("whether" in word.cues for word in before):
        return not figure or all("firm" not in word.cues for word in before[-2:]) or len(before) < 3
    # "ready atau tidak", "есть ли", "stoknya saya cek dulu"
    return any("whether" in word.cues for word in after[: 1 if figure else 3])


def _mood(
    reading: Reading, index: int, before: Sequence[Word], after: Sequence[Word], figure: bool
) -> Stance:
    """The stance that the clause gives words which it does not deny."""
    clause = reading.clauses[index]
    if clause.labelled and index and all(_is_light(word) or "number" in word.cues for word in before):
        before = (*reading.clauses[index - 1].words, *before)
    left = _NOTHING.union(*(word.cues for word in before))
    if "quote" in left or "quote" in clause.cues:
        return Stance.QUOTED
    # The time word nearest before the claim sets its time; one after it counts if nothing else could own it.
    timed = next((w.cues for w in reversed(before) if not w.cues.isdisjoint(("past", "now"))), _NOTHING)
    right = _NOTHING.union(*(word.cues for word in after))
    if not right.isdisjoint(("delivery", "order", "notify", "number" if figure else "able", "whether")):
        right = _NOTHING
    still_true = "now" in timed and (
        "past" not in left or figure or any(w.cues >= {"now", "restart"} for w in before)
    )
    if ("past" in left and not still_true) or ("past" in right and "now" not in left | right):
        return Stance.PAST
    if "usual" in left and figure and _is_superseded(reading, index):
        return Stance.PAST
    if not figure and ("if" in left or _is_supposed(reading, index, before)):
        return Stance.CONDITIONAL
    if (
        "later" in left | right
        and not (figure and "delivery" in clause.cues)
        and (not figure or "will" in left | right)
    ):
        return Stance.FUTURE
    if not figure and ("will" in left or (after and "will" in after[0].cues)):
        return Stance.FUTURE
    if clause.question and not (figure and "wish" in clause.cues):
        return Stance.QUESTION
    return Stance.HEDGED if "maybe" in left | right else Stance.ASSERTED


def _is_supposed(reading: Reading, index: int, before: Sequence[Word]) -> bool:
    """Indonesian "kalau ready, kami kabari" supposes; "kalau yang hitam ready" only names its topic."""
    topic = next((at for at, word in enumerate(before) if "topic" in word.cues), None)
    if topic is None or not before[topic].text.startswith("k"):
        return False
    if any("notify" in clause.cues for clause in reading.clauses[max(index - 1, 0) : index + 2]):
        return all(word.cues for word in before[topic:])
    return all(_is_light(word) or "stock" in word.cues for word in before[topic:]) and "yang" not in {
        word.text for word in before
    }


def _is_superseded(reading: Reading, index: int) -> bool:
    near = reading.clauses[max(index - 1, 0) : index] + reading.clauses[index + 1 : index + 3]
    return any("amount" in clause.cues and not clause.cues.isdisjoint(("now", "other")) for clause in near)


def _answer(reading: Reading, index: int, own: frozenset[Cue], found: Stance) -> Stance | None:
    """The verdict that a following clause passes on this one: "10 платежів? На жаль, ні."."""
    clause = reading.clauses[index]
    raised = found in (Stance.QUESTION, Stance.QUOTED)
    stated = not raised and not clause.cues.isdisjoint(("firm", "able", "only", "up_to", "in_stock", "yes"))
    apologised = False
    for later in reading.clauses[index + 1 : index + 5]:
        apologised |= "sorry" in later.cues
        heavy = [word for word in later.words if not _is_light(word)]
        if not heavy:
            continue
        if "number" in later.cues:
            corrects = not later.cues.isdisjoint(("only", "up_to", "restart")) and "number" in own
            named = apologised or ("topic" in clause.cues and all(word.cues for word in clause.words))
            return (
                Stance.DENIED if corrects and named and not stated and "delivery" not in clause.cues else None
            )
        points_back = "it" in later.cues
        if (stated and not points_back) or later.question:
            return None
        subjects = _NOTHING.union(*(word.cues for word in heavy if not word.cues >= {"able", "in_stock"}))
        if not subjects.isdisjoint(_SUBJECTS - own | {"absorbs", "whether"}) and "past" not in later.cues:
            return None
        if sum(not word.cues for word in heavy) > (3 if raised or (points_back and not stated) else 1):
            return None
        if _refuses(heavy) or (raised and "no" in later.cues):
            return None if "sold_out" in later.cues and stated and "amount" in own else Stance.DENIED
        if "past" in later.cues and points_back:
            return Stance.PAST
        return Stance.ASSERTED if not later.cues.isdisjoint(("yes", "able")) else None
    return None


def _refuses(heavy: Sequence[Word]) -> bool:
    for at, word in enumerate(heavy):
        if "refusal" in word.cues or ("no" in word.cues and len(heavy) == 1):
            return True
        if "not" in word.cues:
            return at + 1 == len(heavy) or not heavy[at + 1].cues.isdisjoint(_VERBS)
    return False
