"""Store conversations that were held elsewhere as a run."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from shoptalk.collecting._jobs import Destination, Script
from shoptalk.collecting._keys import key_of, version_of
from shoptalk.collecting._lines import Turn
from shoptalk.collecting._log import read_log
from shoptalk.collecting._options import run_label
from shoptalk.collecting._writer import Writer, lock
from shoptalk.suites._cases import Case
from shoptalk.suites._load import Suite
from shoptalk.workbook._errors import InputError
from shoptalk.workbook._paths import Workbook


@dataclass(frozen=True)
class Transcript:
    """A finished conversation: a text for each of the case's turns, and one more if it was nudged.

    Tokens and cost are totals, `latency_s` is the mean of a turn, and None is unknown. `date` is ISO.
    """

    case: Case
    repeat: int
    texts: tuple[str, ...]
    input_tokens: int | None = None
    output_tokens: int | None = None
    cost_usd: float | None = None
    latency_s: float | None = None
    date: str = ""


def store_transcripts(
    workbook: Workbook, suite: Suite, model: str, transcripts: Sequence[Transcript], label: str = "main"
) -> Path:
    """Add them to the imported run of that name, all or none, and return its log.

    One that is there already is skipped, and one that differs replaces the earlier.
    """
    if not (model := model.strip()) or len(model) > 300 or not model.isprintable():
        raise InputError("A model's name is one line of 1 to 300 characters.")
    if not transcripts:
        raise InputError("There are no replies to import.")
    folder, identity = workbook.results / suite.name, {"imported": model}
    to = Destination(folder, suite.name, suite.spec.version, model, run_label(label), "imported", identity)
    scripts = [_script(transcript) for transcript in transcripts]
    with ExitStack() as stack:
        lock(to.path, stack)
        writer = Writer(to, read_log(to.path))
        stored = False
        try:
            writer.begin(scripts)
            lines: list[Turn] = []
            for script, transcript in zip(scripts, transcripts, strict=True):
                turns = _turns(script, transcript, writer.prompt_id(script))
                if turns != script.stored(writer.log).turns:
                    lines += turns
            writer.append(*lines)
            stored = True
        finally:
            writer.close(keep=stored)
    return to.path


def _script(transcript: Transcript) -> Script:
    """With no system prompt, since the one that the bot had is not known."""
    case, nudge = transcript.case, transcript.case.suite.spec.nudge
    where = f"Item {case.item.id} ({case.condition})"
    if not len(case.turns) <= len(transcript.texts) <= len(case.turns) + bool(nudge):
        raise InputError(f"{where} has {len(case.turns)} turns, and {len(transcript.texts)} replies.")
    figures = (transcript.input_tokens, transcript.output_tokens, transcript.cost_usd, transcript.latency_s)
    if not all(0 <= (figure or 0) < 1e15 for figure in (transcript.repeat, *figures)):
        raise InputError(f"{where}: repeat, tokens, cost and latency must be numbers from 0 up.")
    key = key_of(case, transcript.repeat)
    return Script(key, "", case.turns, nudge, shop=case.facts["shop"], version=version_of(case))


def _turns(script: Script, transcript: Transcript, prompt: str) -> tuple[Turn, ...]:
    """The totals stand on the last turn, and those before it add nothing to them."""
    turns = [
        Turn(
            key=script.key,
            version=script.version,
            turn=number,
            prompt=prompt,
            input_tokens=None if transcript.input_tokens is None else 0,
            output_tokens=None if transcript.output_tokens is None else 0,
            cost_usd=None if transcript.cost_usd is None else 0.0,
            latency_s=transcript.latency_s,
            at=transcript.date,
            status="ok",
            last=False,
            message=message,
            text=text,
        )
        for number, (message, text) in enumerate(zip(script.lines, transcript.texts, strict=False))
    ]
    totals = {name: getattr(transcript, name) for name in ("input_tokens", "output_tokens", "cost_usd")}
    return (*turns[:-1], replace(turns[-1], last=True, **totals))
