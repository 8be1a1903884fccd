"""Other people's summary figures, from data/published/, each in a credited panel of its own."""

import csv
import io
import math
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from shoptalk.analysis._costs import summary_frontier
from shoptalk.analysis._words import listed, sentences
from shoptalk.figures._export import Chart
from shoptalk.figures._frontier import Frontier
from shoptalk.reporting import _views as v
from shoptalk.reporting._answering import FIGURES, Reply, drawn_as
from shoptalk.reporting._choosing import FRONTIER, best_value, price
from shoptalk.reporting._sections import Exhibit, Section
from shoptalk.workbook._errors import InputError
from shoptalk.workbook._files import read_text
from shoptalk.workbook._paths import Workbook, shown
from shoptalk.workbook._yaml import Strict, load_yaml

FOLDER = "_published"
"""Stands where a suite's name does in a path. No suite's name starts with an underscore."""

_COLUMNS = ("model", "condition", "items", "score", "usd_per_1000")


class _Source(Strict):
    """NAME.yaml, beside NAME.csv. `condition` is the one to draw; by default, the first in the file."""

    title: str
    about: str = ""
    credit: str = ""
    condition: str = ""


def published_replies(workbook: Workbook) -> Iterator[Reply]:
    for path in sorted(workbook.published.glob("[!.]*.csv")):
        beside = path.with_suffix(".yaml")
        unnamed = _Source(title=path.stem, credit=f"Source: data/published/{path.name}.")
        yield _reply(path, load_yaml(beside, _Source) if beside.exists() else unnamed)


def _reply(path: Path, source: _Source) -> Reply:
    every = _read(path)
    condition = source.condition or every["condition"].iloc[0]
    if (rows := every[every["condition"] == condition]).empty:
        raise InputError(f"{shown(path)} has no row for the condition '{condition}'.")
    rows = summary_frontier(rows)
    marks = pd.DataFrame({"label": rows["name"], "value": rows["score"], "cost": rows["cost_per_1000"]})
    tones = rows["frontier"].map({True: "claim", False: "plain"})
    plot = Frontier(marks.assign(low=math.nan, high=math.nan, tone=tones, frontier=rows["frontier"]))
    columns: dict[str, v.Cell] = {"Model": "name", "Score": lambda row: v.score(row["score"])}
    columns |= {"Per 1,000 messages": price, "Items": "items"}
    view = v.View(best_value(rows), [v.table("Published figures", rows, columns)])
    items = listed(f"{n:,.0f}" for n in sorted(rows["items"].unique()))
    footer = (
        f"Published summary figures, undated; n = {items} items; no intervals. {FRONTIER} {source.credit}"
    )
    chart = Chart(
        plot, view.title, f"{source.title}, condition {condition}: published score against cost", footer
    )
    picture, files = drawn_as(f"{FIGURES}/{FOLDER}/{path.stem}", chart, view, rows)
    sentence = sentences(
        source.about,
        "shoptalk did not run these models. The benchmark has its own items, prompt and scoring rule, "
        "so its scores cannot be compared with any others here.",
        source.credit,
    )
    exhibits = [Exhibit("", view.tables, picture)]
    section = Section(path.stem, source.title, sentence, view.title, exhibits=exhibits, files=list(files))
    return Reply(section, rows, files)


def _read(path: Path) -> pd.DataFrame:
    reader, rows = csv.DictReader(io.StringIO(read_text(path)), restval=""), []
    try:
        for row in reader:
            name, condition, items, score, cost = (row[column] for column in _COLUMNS)
            rows.append((name, condition, int(items), float(score), float(cost or "nan")))
            if not 0 <= rows[-1][3] <= 1 or rows[-1][4] < 0 or math.isinf(rows[-1][4]):
                raise ValueError
        if not rows:
            raise ValueError
    except (KeyError, ValueError, csv.Error):
        raise InputError(
            f"{shown(path)}, line {reader.line_num}: expected rows of {', '.join(_COLUMNS)}, "
            "with a score from 0 to 1 and a cost that is 0 or more, or empty."
        ) from None
    return pd.DataFrame(rows, columns=["name", "condition", "items", "score", "cost_per_1000"])
