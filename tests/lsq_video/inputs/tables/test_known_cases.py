"""Made-up tables that have misled a reader, each with its right fit."""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("LSQ_VIDEO_TEST_DATA", "absent")) / "tables"
CASES = json.loads((FOLDER / "cases.json").read_text("utf-8")) if FOLDER.is_dir() else []


def assert_right(report, case):
    assert report["n"] == case["n"]
    assert report["coefficients"] == pytest.approx([case["intercept"], case["slope"]], rel=1e-9, abs=1e-12)
    assert all(report[key] == case[key] for key in ("exact", "y") if key in case)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_gives_the_right_fit_or_says_what_settles_it(fit, case):
    outcome = fit(FOLDER / case["file"], *case["args"])
    if case["expect"] == "fit" or (case["expect"] == "fit or refusal" and outcome.status == 0):
        assert_right(outcome.report, case)
    else:
        assert case["file"] in outcome.refusal
        assert case.get("settled_by", [""])[0].split("=")[0] in outcome.refusal
    if "settled_by" in case:
        assert_right(fit(FOLDER / case["file"], *case["args"], *case["settled_by"]).report, case)
