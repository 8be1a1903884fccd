"""The shipped sample runs are stored results of a release, so every later one must open them whole."""

import shutil

import pytest

import shoptalk
from support.paths import ROOT


@pytest.mark.parametrize(("suite", "replies"), [("id-shops", 105), ("ua-shop", 22), ("us-intake", 4)])
def test_a_sample_run_opens_whole(workbook, suite, replies):
    shutil.copytree(ROOT / "results" / "samples", workbook.samples)
    rows = shoptalk.scores(suite)
    assert len(rows) == replies
    assert set(rows.source) == {"sample"}
    assert set(rows.status) <= {"ok", "truncated"}
    assert rows.score.notna().all()
