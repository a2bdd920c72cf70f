"""Prints a Markdown table of the chosen rows, and exits 1 if one misses what it must reach."""

from __future__ import annotations

import argparse
import platform
import tempfile
from pathlib import Path

from benchmarks.rows import ROWS, Figure
from benchmarks.runs import Runs
from lsq_video.workers import usable_cores
from scenes import CHAPTERS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--chapters", default=",".join(CHAPTERS), metavar="ID,…", help="for a short run")
    options = parser.parse_args()
    chapters = options.chapters.split(",")
    if unknown := (set(options.rows) - set(ROWS)) | (set(chapters) - set(CHAPTERS)):
        parser.error(f"no such row or chapter: {', '.join(sorted(unknown))}")

    print(f"{usable_cores()} cores, {platform.platform()}, Python {platform.python_version()}")
    print(f"Chapters: {', '.join(chapters)}\n")
    print("| Work | Result | Must reach | Aim | From |\n|---|---|---|---|---|", flush=True)
    met = True
    with tempfile.TemporaryDirectory(prefix="lsq-bench-") as folder:
        runs = Runs([chapter for chapter in CHAPTERS if chapter in chapters], Path(folder))
        for name in options.rows or ROWS:
            for figure in ROWS[name](runs):
                print(_line(figure), flush=True)
                met &= figure.met
    return 0 if met else 1


def _line(figure: Figure) -> str:
    show = figure.form.format
    result = show(figure.value) + ("" if figure.met else " (missed)")
    aim = "" if figure.aim is None else show(figure.aim)
    return f"| {figure.work} | {result} | {figure.bound} {show(figure.must)} | {aim} | {figure.detail} |"


if __name__ == "__main__":
    raise SystemExit(main())
