"""Large input is read in step with its size, and input past a limit is refused in little memory."""

import cProfile
import resource
import subprocess
import sys
import tracemalloc
import zipfile

import pytest

from lsq_video.inputs.settings import Settings
from lsq_video.inputs.tables.reader import read_table


def table(rows):
    return "x,y\n" + "".join(f"{i}.5,{2 * i + 2}\n" for i in range(rows))


def write_bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * (51 * 2**20))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")
@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda path: path.write_text(table(100_001)), "100,000 rows"),
        (lambda path: path.write_text("1,2\n" * 12_000_000), "100,000 rows"),
        (lambda path: path.write_text("12," * 16_000_000), "100,000 values"),
        (lambda path: path.write_bytes(b"1" * (50 * 2**20 + 1)), "50 MB"),
        (lambda path: path.write_text("x,y\n0,1\n1,1e999999999\n2,5"), "1e50"),
        (write_bomb, "unpacked"),
    ],
)
def test_refuses_under_a_memory_cap(tmp_path, write, cause):
    path = tmp_path / "large"
    write(path)
    done = subprocess.run(
        [sys.executable, "-m", "lsq_video", "fit", path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9)),
        capture_output=True,
        text=True,
    )
    path.unlink()
    assert done.returncode == 2, done.stderr
    assert cause in done.stderr


def test_takes_the_most_rows_upright_and_sideways(fit_table):
    assert fit_table(table(100_000) + "\nmean,1").line == (100_000, "2", "1")
    rows = zip(*(line.split(",") for line in table(100_000).split()), strict=True)
    assert fit_table("|".join(map(",".join, rows))).line == (100_000, "2", "1")


def test_work_and_memory_grow_in_step_with_the_rows(tmp_path):
    """Work is counted in calls, which unlike seconds do not depend on the machine."""

    def cost(rows):
        path = tmp_path / "table.csv"
        path.write_text(table(rows))
        with cProfile.Profile() as profile:
            read_table(path, Settings())
        tracemalloc.start()
        read_table(path, Settings())
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return sum(entry.callcount for entry in profile.getstats()), peak

    cost(10)  # pays for the imports
    (few_calls, little_memory), (calls, memory) = cost(10_000), cost(100_000)
    assert calls < 11 * few_calls
    assert memory < 12 * little_memory
