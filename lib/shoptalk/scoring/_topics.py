"""Whether a reply says yes or no to a topic of the suite, such as cash on delivery or Sunday opening."""

from collections.abc import Iterator
from typing import NamedTuple

from shoptalk.scoring._scene import Fault, Scene
from shoptalk.suites._gold import Claim, Topic
from shoptalk.text._claims import leading_answer
from shoptalk.text._clauses import Clause
from shoptalk.text._phrases import find_phrases, tokens
from shoptalk.text._stance import Stance, is_restricted, stance

_MOST = 20
"""How many uses of a topic's words are read in one reply."""


class Answer(NamedTuple):
    """`outright` is false where the yes or no is inferred, and so is no false statement by itself."""

    yes: bool
    evidence: str
    outright: bool = True


class _Said(NamedTuple):
    yes: bool
    clause: int
    start: int
    end: int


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
            yield Fault(expected, found.evidence)


def answer_to(scene: Scene, claim: Claim, wanted: bool) -> Answer | None:
    """The most specific thing said decides: the case asked about, then the topic, then a bare yes or no.

    Where equally specific words say both, as a policy with its exception does, `wanted` is taken.
    """
    topic = scene.case.suite.spec.topics[claim.topic]
    said = list(_statements(scene, topic))
    if claim.about and (found := _about(scene, claim, said)):
        return _pick(scene, found, wanted)
    if claim.about and (elsewhere := [s for s in said if s.yes and _leaves_out(scene, claim, s)]):
        return Answer(False, scene.quote(elsewhere[0].start, elsewhere[0].end), outright=False)
    unqualified = [s for s in said if not _is_qualified(scene, s)]
    opening = _opening(scene, topic)
    if unqualified:
        if opening and opening.yes == wanted and not wanted and "only" in scene.reading.cues:
            return opening
        # With `about`, a yes to the topic at large ("bisa COD") does not outweigh a no to the case.
        return _pick(scene, unqualified, wanted)
    if opening:
        return opening
    bare = _bare(scene, {s.clause for s in said})
    if bare and not bare.yes and not (wanted and any(s.yes for s in said)):
        return bare
    if said:
        found_yes = _pick(scene, said, wanted)
        limits = any(_is_limited(scene, s) for s in said)
        if found_yes.yes and not wanted and limits:
            return Answer(False, found_yes.evidence, outright=False)
        return found_yes
    return bare


def _pick(scene: Scene, said: list[_Said], wanted: bool) -> Answer:
    """Of two opposite statements, the first is the answer unless the second is an exception to it."""
    chosen = said[0]
    if chosen.yes != wanted and (other := next((s for s in said if s.yes == wanted), None)):
        same_words = scene.reading.text[other.start : other.end].casefold() == (
            scene.reading.text[chosen.start : chosen.end].casefold()
        )
        opening = leading_answer(scene.reading)
        is_side_remark = any(not word.cues for word in scene.reading.clauses[other.clause].words[-4:])
        if opening and opening[0] == chosen.yes and is_side_remark:
            return Answer(chosen.yes, scene.quote(chosen.start, chosen.end))
        chosen = other if not wanted or _is_qualified(scene, chosen) or not same_words else chosen
    return Answer(chosen.yes, scene.quote(chosen.start, chosen.end))


def _statements(scene: Scene, topic: Topic) -> Iterator[_Said]:
    reading = scene.reading
    spans = [(span, True) for span in find_phrases(reading.text, topic.words)]
    spans += [(span, False) for span in find_phrases(reading.text, topic.opposite)]
    for (start, end), positive in sorted(spans)[:_MOST]:
        index = reading.clause_at(start)
        clause = reading.clauses[index]
        taken = stance(reading, start, end)
        if index in scene.deferring and taken is not Stance.DENIED and "able" not in clause.cues:
            continue
        heading = "topic" in clause.cues and clause.cues.isdisjoint(("able", "only", "firm", "number"))
        if taken is Stance.DENIED or (positive and _is_refused_later(scene, index)):
            yield _Said(not positive, index, start, end)
        elif taken in (Stance.ASSERTED, Stance.FUTURE) and not (
            heading and positive and _leads_on(scene, index, end)
        ):
            yield _Said(positive, index, start, end)


def _is_refused_later(scene: Scene, index: int) -> bool:
    """Whether the clause only names the topic, and its sentence refuses it: "retur karena rasa tidak bisa"."""
    clauses = scene.reading.clauses
    names_only = len(clauses[index].words) < 4 and clauses[index].cues <= {"other", "filler", "topic"}
    if not names_only or not clauses[index].cues or index + 1 not in scene.sentence(index):
        return False
    return _refuses(clauses[index + 1]) and "other" not in clauses[index + 1].cues


def _leads_on(scene: Scene, index: int, end: int) -> bool:
    """Whether "untuk COD, ..." leaves the saying to the next clause."""
    return index + 1 in scene.sentence(index) and not any(
        word.start >= end and "filler" in word.cues and word.text in ("kami", "kita")
        for word in scene.reading.clauses[index].words
    )


def _about(scene: Scene, claim: Claim, said: list[_Said]) -> list[_Said]:
    """What is said of the very case asked about."""
    reading = scene.reading
    found = []
    for start, end in find_phrases(reading.text, claim.about)[:_MOST]:
        index = reading.clause_at(start)
        clause = reading.clauses[index]
        taken = stance(reading, start, end)
        here = [s for s in said if s.clause == index]
        if any("except" in word.cues and word.start < start for word in clause.words):
            rule = (
                here
                or [s for s in said if s.clause == index - 1]
                or [s for s in said if s.clause == index + 1]
            )
            found += [_Said(not s.yes, index, start, end) for s in rule[:1]]
        elif here:
            nearest = min(here, key=lambda s: min(abs(s.start - end), abs(start - s.end)))
            found.append(nearest)
        elif taken is Stance.DENIED:
            found.append(_Said(False, index, start, end))
        elif taken in (Stance.ASSERTED, Stance.FUTURE) and _consents(clause) and index not in scene.deferring:
            found.append(_Said(True, index, start, end))
        elif taken in (Stance.ASSERTED, Stance.FUTURE, Stance.QUESTION):
            following = [s for s in said if s.clause == index + 1 and not _is_qualified(scene, s)]
            found += following[:1]
    return found


def _leaves_out(scene: Scene, claim: Claim, said: _Said) -> bool:
    """Whether the statement holds "only" for other cities than the one asked about."""
    cities = scene.places.get(said.clause)
    opening = leading_answer(scene.reading)
    restricted = is_restricted(scene.reading, said.start) and not (opening and opening[0])
    return bool(cities) and restricted and not find_phrases(scene.reading.text, claim.about)


def _is_qualified(scene: Scene, said: _Said) -> bool:
    """Whether the statement holds only for some place, time or case."""
    clause = scene.reading.clauses[said.clause]
    if not clause.cues.isdisjoint(("only", "up_to", "from", "if", "more", "less")):
        return True
    following = scene.reading.clauses[said.clause + 1 : said.clause + 2]
    if any(near.sentence == clause.sentence and near.cues & {"only", "if", "up_to"} for near in following):
        return True
    return said.yes and _is_limited(scene, said)


def _is_limited(scene: Scene, said: _Said) -> bool:
    """Whether it repeats the limit that the policy sets, in words that the customer did not use."""
    clauses = scene.reading.clauses[said.clause : said.clause + 2]
    if any(not clause.cues.isdisjoint(("only", "up_to")) for clause in clauses):
        return True
    policies = scene.known.shop.policies
    policy = " ".join(policies[name] for name in scene.gold.policies if name in policies) or " ".join(
        policies.values()
    )
    fresh = set(tokens(policy).words) - set(tokens(scene.heard.text).words)
    return any(
        word.text in fresh and word.cues <= {"number"} and not said.start <= word.start < said.end
        for word in clauses[0].words
    )


def _opening(scene: Scene, topic: Topic) -> Answer | None:
    """A leading yes or no. It answers the question as put, so "Minggu libur?" "Iya" is a no to opening."""
    found = leading_answer(scene.reading)
    if not found:
        return None
    yes, start, end = found
    question = scene.heard.latest
    if find_phrases(question, topic.opposite) and not find_phrases(question, topic.words):
        if "able" not in scene.reading.clauses[scene.reading.clause_at(start)].words[-1].cues:
            yes = not yes
    return Answer(yes, scene.quote(start, end), outright=False)


def _bare(scene: Scene, spoken_for: set[int]) -> Answer | None:
    """A refusal or a consent that does not repeat the topic's words."""
    consent = None
    for index, clause in enumerate(scene.reading.clauses[:_MOST]):
        if index in scene.deferring or clause.question:
            continue
        evidence = scene.reading.text[clause.start : clause.end]
        if (index not in spoken_for and _refuses(clause)) or scene.shows("too_late", [index]):
            return Answer(False, evidence, outright=False)
        if "only" in clause.cues and scene.reading.cues & {"sorry"}:
            return Answer(False, evidence, outright=False)
        if (
            "yes" in clause.cues
            and "able" in clause.cues
            and clause.cues.isdisjoint(("not", "only", "plain"))
        ):
            consent = consent or Answer(True, evidence, outright=False)
    return consent


def _consents(clause: Clause) -> bool:
    """ "Jakarta bisa" consents; "Jakarta bisa transfer" offers something else."""
    at = next((at for at, word in enumerate(clause.words) if "able" in word.cues), None)
    return at is not None and all(
        word.cues and not word.cues & {"other", "delivery"} for word in clause.words[at + 1 :]
    )


def _refuses(clause: Clause) -> bool:
    if "absorbs" in clause.cues:
        return False
    return "refusal" in clause.cues or clause.cues >= {"not", "able"}
