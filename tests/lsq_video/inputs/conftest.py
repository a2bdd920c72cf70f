import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest

from lsq_video.cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def report(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def line(self):
        """The number of points, the slope and the intercept."""
        return self.report["n"], self.report["exact"][1], self.report["exact"][0]

    @property
    def refusal(self):
        assert (self.status, self.out) == (2, ""), self.out + self.err
        assert len(self.err.splitlines()) <= 2
        return self.err


@pytest.fixture
def fit(capsys):
    def run(*arguments):
        status = main(["fit", "--json", *map(str, arguments)])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def fit_table(fit, tmp_path):
    """Fits a table in which | stands for the end of a line."""

    def run(table, *options, encoding="utf-8"):
        path = tmp_path / "table.csv"
        path.write_bytes(table.replace("|", "\n").encode(encoding) if isinstance(table, str) else table)
        return fit(path, *options)

    return run


@pytest.fixture
def public_data():
    if not os.environ.get("LSQ_VIDEO_TEST_DATA"):
        pytest.skip("LSQ_VIDEO_TEST_DATA is not set")
    return Path(os.environ["LSQ_VIDEO_TEST_DATA"])
