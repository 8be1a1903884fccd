"""Readers for the case files in tests/text/cases."""

import json

from support.paths import ROOT

CASES = ROOT / "tests" / "text" / "cases"


def json_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]


def arrow_cases(name):
    """(section, text, expected words) for each `text => expected` line under a `[section]` heading."""
    cases, section = [], None
    for line in (CASES / name).read_text(encoding="utf-8").split("\n"):
        if " =>" in line and not line.startswith("# "):
            text, _, expected = line.rpartition(" =>")
            cases.append((section, text.replace("\\n", "\n"), expected.split()))
        elif line.startswith("["):
            section = line.strip("[]")
    return cases
