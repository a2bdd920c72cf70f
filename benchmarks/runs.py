"""The commands that are measured. Each runs at most once, however many rows use it."""

from __future__ import annotations

import json
import os
import random
import shutil
import statistics
import sys
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from benchmarks.measure import ROOT, Cost, measure, program
from scenes import class_name
from scenes.script.words import WORDS_FOLDER

_BARE = ("--no-voice", "--no-slides")
_HEAVY = "benchmarks/heavy_scene.py"
_NUMPY_FIT = (
    "import sys, numpy; x, y = numpy.loadtxt(sys.argv[1], delimiter=',', skiprows=1, unpack=True); "
    "print(numpy.polyfit(x, y, 1))"
)


@dataclass(frozen=True)
class Render:
    cost: Cost
    folder: Path
    manifest: dict[str, Any]


@dataclass(frozen=True)
class StockRender:
    seconds: float
    videos: list[Path]


class Runs:
    def __init__(self, chapters: Sequence[str], folder: Path) -> None:
        self.chapters = chapters
        self._scenes = {f"scenes/{chapter}.py": class_name(chapter) for chapter in chapters}
        self._folder = folder
        self.renders: list[Render] = []

    @cached_property
    def bare(self) -> Render:
        return self._render("bare", "-q", "h", *_BARE)

    @cached_property
    def default(self) -> Render:
        render = self._render("default")
        if not render.manifest["voiced"]:
            raise SystemExit("The default film has a voice, and none is installed. Run `make setup`.")
        return render

    @cached_property
    def again(self) -> Render:
        return self._render(self.default.folder.name)

    @cached_property
    def new_sentence(self) -> Render:
        """Edits the beat of median length."""
        beats = [(b["frames"], c["id"], b["id"]) for c in self.default.manifest["chapters"] for b in c["beats"]]
        _, chapter, beat = sorted(beats)[len(beats) // 2]
        say = tomllib.loads((WORDS_FOLDER / "en.toml").read_text(encoding="utf-8"))[chapter][beat]["say"]
        *_, cue = say
        lesson = self._folder / "lesson.toml"
        lesson.write_text(f'[words.{beat}]\n{cue} = "This sentence was changed before class."\n', encoding="utf-8")
        return self._render(self.again.folder.name, lesson)

    @cached_property
    def edited_chapter(self) -> Render:
        """Adds a comment to the chapter of median length, in a copy of `scenes`. Keys hold no paths."""
        chapters = sorted((chapter["frames"], chapter["id"]) for chapter in self.default.manifest["chapters"])
        copy = shutil.copytree(ROOT / "scenes", self._folder / "edited" / "scenes")
        with (copy / f"{chapters[len(chapters) // 2][1]}.py").open("a", encoding="utf-8") as source:
            source.write("# An edit.\n")
        search_path = os.pathsep.join([str(copy.parent), str(ROOT)])
        return self._render(self.again.folder.name, PYTHONPATH=search_path)

    @cached_property
    def heavy(self) -> Cost:
        return self._tool("render", "heavy", "--scenes", _HEAVY, "--chapters", "heavy_scene", "-q", "h", *_BARE)

    @cached_property
    def stock_heavy(self) -> StockRender:
        return self._stock("stock-heavy", [program("manim")], {_HEAVY: "HeavyScene"})

    @cached_property
    def check(self) -> Cost:
        return self._tool("check", "check")

    def with_points(self, count: int) -> Render:
        return self._render(f"points-{count}", self._table(count), *_BARE)

    def fit_seconds(self, rows: int) -> tuple[float, float]:
        """Ours and numpy's. These runs are short, so each is the median of five."""
        table = self._table(rows)
        commands: list[list[str | Path]] = [
            [program("lsq-video"), "fit", table],
            [sys.executable, "-c", _NUMPY_FIT, table],
        ]
        ours, numpys = (statistics.median(measure(c).seconds for _ in range(5)) for c in commands)
        return ours, numpys

    @cached_property
    def stock(self) -> StockRender:
        return self._stock("stock", [program("manim")], self._scenes)

    @cached_property
    def stock_moves(self) -> StockRender:
        return self._stock("stock-moves", [sys.executable, "-m", "benchmarks.moves_only"], self._scenes)

    def _stock(self, name: str, manim: Sequence[str | Path], scenes: Mapping[str, str]) -> StockRender:
        media = self._folder / name
        seconds, videos = 0.0, []
        for file, scene in scenes.items():
            options = ["--disable_caching", "-qh", "--media_dir", str(media)]
            seconds += measure([*manim, "render", *options, file, scene]).seconds
            (video,) = media.rglob(f"{scene}.mp4")  # Manim can render nothing and still exit 0
            videos.append(video)
        return StockRender(seconds, videos)

    def _render(self, name: str, *arguments: str | Path, **variables: str) -> Render:
        cost = self._tool("render", name, *arguments, **variables)
        folder = self._folder / name
        self.renders.append(Render(cost, folder, json.loads((folder / "manifest.json").read_bytes())))
        return self.renders[-1]

    def _tool(self, command: str, name: str, *arguments: str | Path, **variables: str) -> Cost:
        """Each name has a cache and an output folder of its own, so its first run is cold."""
        chapters = [] if "--chapters" in arguments else ["--chapters", ",".join(self.chapters)]
        place = [*chapters, "-o", str(self._folder / name)]
        environment = {**os.environ, **variables, "LSQ_VIDEO_CACHE": str(self._folder / f"{name}-cache")}
        return measure([program("lsq-video"), command, *arguments, *place], environment)

    def _table(self, rows: int) -> Path:
        chance = random.Random(rows)
        xs = (chance.uniform(0, 100) for _ in range(rows))
        path = self._folder / f"{rows}.csv"
        path.write_text("x,y\n" + "".join(f"{x:.3f},{0.7 * x + chance.gauss(5, 12):.3f}\n" for x in xs))
        return path
