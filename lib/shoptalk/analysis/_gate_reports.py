"""A gate's outcome as text, Markdown and JUnit XML. Names, messages and reasons stay text in each."""

import re
from typing import Any
from xml.etree import ElementTree

from shoptalk.analysis._findings import Finding
from shoptalk.analysis._gate import REGRESSION
from shoptalk.analysis._runs import COUNTS
from shoptalk.analysis._words import points

# What XML forbids, and what would move a terminal's cursor or reverse the direction of the text.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# Markdown's own marks, and the places where GitHub would make a link of bare text.
_MARKUP = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def as_text(outcome: Finding) -> str:
    lines = [_line(outcome.sentence), ""]
    for rule in outcome.table.to_dict("records"):
        lines.append(_line(f"{_mark(rule)} {rule['condition']}, {rule['rule']}: {rule['detail']}"))
    lines += ["", *(_line(counts) for counts in _counts(outcome))]
    if broke := _broke(outcome):
        lines += ["", "Items that broke:", *(_item_text(item) for item in broke)]
    return "\n".join(lines) + "\n"


def as_markdown(outcome: Finding) -> str:
    rules = [
        [_mark(rule), rule["condition"], rule["rule"], rule["detail"]]
        for rule in outcome.table.to_dict("records")
    ]
    blocks = [
        "## shoptalk gate",
        _markdown(outcome.sentence),
        _table(["Result", "Condition", "Rule", "Detail"], rules),
        "\n".join(f"- {_markdown(counts)}" for counts in _counts(outcome)),
    ]
    if broke := _broke(outcome):
        items = [
            [
                item["condition"],
                item["item"],
                points(item["before"]),
                points(item["after"]),
                item["message"],
                "; ".join(_reasons(item)),
            ]
            for item in broke
        ]
        blocks += [
            "### Items that broke",
            _table(["Condition", "Item", "Baseline", "Candidate", "Message", "Reasons"], items),
        ]
    return "\n\n".join(blocks) + "\n"


def as_junit(outcome: Finding) -> str:
    """One test case for each rule, so that the file fails exactly when the gate does. Save it as UTF-8."""
    totals = {
        "tests": str(len(outcome.table)),
        "failures": str((~outcome.table["passed"]).sum()),
        "errors": "0",
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals, name="shoptalk gate")
    for rule in outcome.table.to_dict("records"):
        case = ElementTree.SubElement(
            suite, "testcase", classname=_line(f"gate.{rule['condition']}"), name=rule["rule"]
        )
        lines = [_line(rule["detail"])]
        if rule["rule"] == REGRESSION:
            lines += [_item_text(item) for item in _broke(outcome) if item["condition"] == rule["condition"]]
        if rule["passed"]:
            ElementTree.SubElement(case, "system-out").text = "\n".join(lines)
        else:
            ElementTree.SubElement(case, "failure", message=lines[0]).text = "\n".join(lines)
    ElementTree.SubElement(suite, "system-out").text = "\n".join(
        map(_line, [outcome.sentence, *_counts(outcome)])
    )
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _mark(rule: dict[Any, Any]) -> str:
    return "pass" if rule["passed"] else "FAIL"


def _counts(outcome: Finding) -> list[str]:
    return [
        f"On {row['condition']}, {row[side]}: "
        + ", ".join(f"{row[f'{name}_{side}']:,} {name.replace('_', ' ')}" for name in COUNTS)
        for row in outcome.details["scores"].to_dict("records")
        for side in "ab"
    ]


def _broke(outcome: Finding) -> list[dict[Any, Any]]:
    return [item for item in outcome.details["items"].to_dict("records") if item["change"] == "broke"]


def _reasons(item: dict[Any, Any]) -> list[str]:
    return [line for line in item["reasons"].split("\n") if line] or [
        f"no reason recorded (status {item['status']})"
    ]


def _item_text(item: dict[Any, Any]) -> str:
    head = f"{item['item']} ({item['condition']}), {points(item['before'])} to {points(item['after'])}"
    lines = [f"- {_line(head)}", *(f"    {_line(reason)}" for reason in _reasons(item))]
    return "\n".join(lines)


def _line(text: str) -> str:
    """One line, with each unprintable character spelt out."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], " ".join(text.split()))


def _markdown(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", _line(text)).translate(_ENTITIES)


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *([_markdown(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
