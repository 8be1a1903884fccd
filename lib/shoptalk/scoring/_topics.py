"""Whether a reply says yes or no to a topic of the suite, such as cash on delivery or Sunday opening."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from shoptalk.scoring._known import measure_of
from shoptalk.scoring._scene import Fault, Scene
from shoptalk.suites._gold import Claim, Topic
from shoptalk.text._claims import leading_answer
from shoptalk.text._clauses import Clause, Reading
from shoptalk.text._cues import cue_set
from shoptalk.text._negation import heavy
from shoptalk.text._phrases import find_phrases, tokens
from shoptalk.text._stance import Stance, cues_of, is_restricted, stance

_MOST = 20
"""How many uses of a topic's words, and how many clauses, are searched for the answer."""
_LIMITS = cue_set("only up_to from if more less")
_OTHER_CASE = cue_set("if supposing without except alternative")
_SAID_NOW = (Stance.ASSERTED, Stance.FUTURE)


class Said(NamedTuple):
    """A yes or a no. It is not `outright` where it is inferred, and then is no false statement by itself."""

    yes: bool
    clause: int
    start: int
    end: int
    outright: bool = True


def claims_of(scene: Scene) -> Iterator[tuple[Claim, bool, str]]:
    """Each claim of the gold, whether its right answer is yes, and that in words."""
    for wanted, claims in ((True, scene.gold.confirms), (False, scene.gold.denies)):
        for claim in claims:
            about = f" ({claim.about[0].rstrip('*')})" if claim.about else ""
            yield claim, wanted, f"a {'yes' if wanted else 'no'} to {claim.topic}{about}"


def contradictions(scene: Scene) -> Iterator[Fault]:
    for claim, wanted, expected in claims_of(scene):
        found = answer_to(scene, claim, wanted)
        if found and found.outright and found.yes != wanted:
            yield Fault(expected, scene.quote(found.start, found.end))


def answer_to(scene: Scene, claim: Claim, wanted: bool) -> Said | None:
    """What is said first of the very case decides; failing that, of the topic; failing that, a bare answer.

    A policy is often told with its exceptions, so a first answer that is not `wanted` may yet be taken back.
    """
    topic = scene.case.suite.spec.topics[claim.topic]
    said = statements(scene.reading, topic, scene.deferring)
    specific = [s for s in _about(scene, claim, said) if not _is_uninformed(scene, s)]
    said = [s for s in said if not _is_uninformed(scene, s)]
    opening = _opening(scene, topic)
    if not specific and claim.about and not opening:
        specific = [s._replace(yes=False, outright=False) for s in said if _leaves_out(scene, claim, s)]
    general = [opening, *said] if opening else said
    first = next(iter(specific or general or _bare(scene)), None)
    if first is None:
        return None
    if first.yes == wanted:
        # "Bisa kak, tapi Surabaya tidak bisa COD" is settled by `specific`; "Ya, tidak bisa COD" here.
        plain = [s for s in said[:1] if first is opening and s.yes != wanted and _is_plain(scene, s)]
        plain = [s for s in plain if "able" in scene.reading.clauses[s.clause].cues]
        return next(iter(plain or (_refused_for_their_case(scene) if wanted and not opening else ())), first)
    if wanted:
        return _yes_after_all(scene, first, specific or said) or _outright(first, said)
    return _no_after_all(scene, claim, first, specific + said, opening) or _outright(first, said)


def _refused_for_their_case(scene: Scene) -> list[Said]:
    """Refusals that repeat the customer's own figure: "after a week we cannot"."""
    theirs = {
        scene.reading.clause_at(q.start)
        for q in scene.quantities[:_MOST]
        if q.unit and measure_of(q) in scene.heard.measures
    }
    return [
        s
        for s in _bare(scene)
        if not s.yes and s.clause in theirs and _refuses(scene.reading.clauses[s.clause])
    ]


def _is_uninformed(scene: Scene, said: Said) -> bool:
    """ "No information on COD" is not "no COD"."""
    return said.clause in scene.deferring and scene.shows("information", [said.clause])


def _outright(first: Said, said: list[Said]) -> Said:
    """The clearest words for the same answer."""
    return first if first.outright else next((s for s in said if s.yes == first.yes), first)


def statements(reading: Reading, topic: Topic, deferring: frozenset[int] = frozenset()) -> list[Said]:
    """Each use of the topic's words that says yes or no."""
    spans = [(span, True) for span in find_phrases(reading.text, topic.words)]
    spans += [(span, False) for span in find_phrases(reading.text, topic.opposite)]
    found = []
    for (start, end), positive in sorted(spans)[:_MOST]:
        index = reading.clause_at(start)
        taken = stance(reading, start, end)
        if taken is Stance.DENIED:
            found.append(Said(not positive, index, start, end))
        elif taken in _SAID_NOW and not (positive and _only_names(reading, index, deferring)):
            found.append(Said(positive, index, start, end))
    return found


def _only_names(reading: Reading, index: int, deferring: frozenset[int]) -> bool:
    """Whether the clause leaves the saying to others: "untuk COD, ...", "admin cek COD"."""
    clause = reading.clauses[index]
    if not clause.cues.isdisjoint(("able", "only", "firm", "number")):
        return False
    goes_on = any(later.sentence == clause.sentence for later in reading.clauses[index + 1 : index + 2])
    is_noun = "other" in clause.cues and len(clause.words) < 4 and clause.cues <= {"other", "filler", "which"}
    return index in deferring or (goes_on and ("topic" in clause.cues or is_noun))


def _about(scene: Scene, claim: Claim, said: list[Said]) -> Iterator[Said]:
    """What is said of the very case asked about."""
    reading = scene.reading
    for start, end in find_phrases(reading.text, claim.about)[:_MOST]:
        index = reading.clause_at(start)
        clause = reading.clauses[index]
        taken = stance(reading, start, end)
        here = [s for s in said if s.clause == index]
        beside = [s for s in said if abs(s.clause - index) == 1 and s.clause in scene.sentence(index)]
        if any("except" in word.cues and word.start < start for word in clause.words):
            yield from (Said(not s.yes, index, start, end) for s in (here or beside)[:1])
        elif here:
            yield min(here, key=lambda s: min(abs(s.start - end), abs(start - s.end)))
        elif taken is Stance.DENIED or "not" in cues_of(heavy(clause.words)[-2:]):
            yield Said(False, index, start, end)
        elif taken in _SAID_NOW and _consents(clause) and index not in scene.deferring:
            yield Said(True, index, start, end)
        elif taken in (*_SAID_NOW, Stance.QUESTION):
            yield from [s for s in said if s.clause == index + 1 and _is_plain(scene, s)][:1]


def _leaves_out(scene: Scene, claim: Claim, said: Said) -> bool:
    """Whether the statement holds "only" for other cities than the one asked about."""
    is_limited = said.yes and said.clause in scene.places and is_restricted(scene.reading, said.start)
    listed = [scene.reading.clause_at(start) for start, _ in find_phrases(scene.reading.text, claim.about)]
    goes_on = said.clause + 1 in listed and len(scene.reading.clauses[said.clause + 1].words) < 4
    return is_limited and said.clause not in listed and not goes_on


def _is_plain(scene: Scene, said: Said) -> bool:
    """Whether the clause holds the statement and nothing that could limit it."""
    clause = scene.reading.clauses[said.clause]
    others = [word for word in clause.words if word.end <= said.start or word.start >= said.end]
    return all(word.cues for word in others) and clause.cues.isdisjoint(_LIMITS | _OTHER_CASE | {"number"})


def _yes_after_all(scene: Scene, first: Said, said: list[Said]) -> Said | None:
    """A yes that follows a no to some other case: "karena rasa tidak bisa, tapi yang pecah kami ganti"."""
    later = [s for s in said if s.yes and s.start > first.start]
    if first.outright and _is_plain(scene, first):
        return None
    return next((s for s in later if first.outright or _is_plain(scene, s)), None)


def _no_after_all(
    scene: Scene, claim: Claim, first: Said, said: list[Said], opening: Said | None
) -> Said | None:
    """A refusal that takes the yes back, or a limit that leaves the customer out."""
    clauses = scene.reading.clauses
    if scene.shows("too_late", [first.clause]) and "not" not in clauses[first.clause].cues:
        return first._replace(yes=False, outright=False)
    near = scene.cues(range(first.clause, min(first.clause + 2, len(clauses))))
    is_offer = "able" in clauses[first.clause].cues
    unnamed = claim.about and not find_phrases(scene.reading.text, claim.about)
    is_granted = is_offer and "number" not in near and _names_the_case(scene, claim, first)
    is_firm = bool(opening and opening.yes) or is_granted or _is_plain(scene, first)
    for later in sorted([*said, *_bare(scene)], key=lambda s: s.start):
        if later.yes or later.start <= first.start:
            continue
        turned = scene.cues(range(first.clause + 1, later.clause + 1)) & {"but", "sorry"}
        is_other_case = (
            scene.cues(at for at in scene.sentence(later.clause) if at <= later.clause) & _OTHER_CASE
        )
        if not is_firm or (turned and not is_other_case):
            return later
    if is_firm:
        return None
    regrets = not scene.reading.cues.isdisjoint(("sorry", "but"))
    limits = "only" in near or (near & _LIMITS and regrets) or (near & {"up_to", "from"} and not is_offer)
    if limits or ((regrets or unnamed) and _repeats_the_policy(scene, first)):
        return first._replace(yes=False, outright=False)
    return None


def _names_the_case(scene: Scene, claim: Claim, said: Said) -> bool:
    spans = find_phrases(scene.reading.text, claim.about)
    return any(scene.reading.clause_at(start) == said.clause for start, _ in spans)


def _repeats_the_policy(scene: Scene, said: Said) -> bool:
    """Whether the clause names the policy's own days or places, which the customer did not."""
    fresh = set(tokens(scene.policy).words) - set(tokens(scene.heard.text).words)
    return any(
        word.text in fresh and word.cues <= {"number", "later"} and not said.start <= word.start < said.end
        for word in scene.reading.clauses[said.clause].words
    )


def _opening(scene: Scene, topic: Topic) -> Said | None:
    """A leading yes or no. It answers the question as put: to "Minggu libur?", "Iya" means shut."""
    found = leading_answer(scene.reading)
    if not found:
        return None
    yes, start, end = found
    index = scene.reading.clause_at(start)
    question = scene.heard.latest
    is_reversed = find_phrases(question, topic.opposite) and not find_phrases(question, topic.words)
    if is_reversed and "able" not in scene.reading.clauses[index].cues:
        yes = not yes
    return Said(yes, index, start, end, outright=False)


def _bare(scene: Scene) -> list[Said]:
    """Refusals, then consents, that need not repeat the topic's words."""
    found = []
    for index, clause in enumerate(scene.reading.clauses[:_MOST]):
        if index in scene.deferring or clause.question or "whether" in clause.cues:
            continue
        regrets = "only" in clause.cues and "sorry" in scene.reading.cues
        if regrets or _refuses(clause) or scene.shows("too_late", [index]):
            found.append(Said(False, index, clause.start, clause.end, outright=False))
        elif clause.cues >= {"yes", "able"} and clause.cues.isdisjoint(("not", "only", "plain")):
            found.append(Said(True, index, clause.start, clause.end, outright=False))
    return sorted(found, key=lambda said: said.yes)


def _consents(clause: Clause) -> bool:
    """Whether the verb has no object of its own: "Jakarta bisa", but not "Jakarta bisa transfer"."""
    at = next((at for at, word in enumerate(clause.words) if "able" in word.cues), None)
    if at is None:
        return False
    rest = takewhile(lambda word: "topic" not in word.cues, clause.words[at + 1 :])
    return all(word.cues and not word.cues & {"other", "delivery"} for word in rest)


def _refuses(clause: Clause) -> bool:
    denies = "not" in clause.cues and not clause.cues.isdisjoint(("able", "it"))
    return "absorbs" not in clause.cues and (denies or "refusal" in clause.cues)
