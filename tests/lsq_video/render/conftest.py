"""A copy of the product whose chapters are a few frames long, so that tests can edit and render it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]

CHAPTER = """
import os
import signal
import time
from pathlib import Path

import numpy as np

import lsq_math
from scenes.kit.chapter import Chapter
from scenes.kit.elements import Element, Layer, grow
from scenes.kit.notation import plain
from scenes.kit.drawing.outlines import discs
from scenes.kit.drawing.shapes import FRAME, Shape, Tag

LEFT = 300


class {scene}(Chapter):
    def construct(self):
        for row in range(3):
            with self.beat(f"{chapter}_{{row}}"):
                mark = Element("mark", Layer.POINT, lambda t, row=row: self.mark(row, t))
                self.play(grow(self.stage.add(mark)), run_time=0.2)

    def mark(self, row, growth):
        if row == 2 and (mishap := os.environ.get("MISHAP")):
            exec(mishap)
        tag, colour = Tag("mark", "decor", FRAME), self.stage.theme.rgba("data")
        at = {{"x": LEFT + 100 * float(self.lesson.points.y[row]) * growth, "y": 300 + 200 * row}}
        label = self.stage.typeset(plain(self.lesson.x_label)).runs[None]
        dot = discs(np.zeros((1, 2)), lsq_math.RADIUS)
        return [Shape(dot, tag, colour, **at), Shape(label, tag, colour, scale=200, **at)]
"""
BEAT = '\n[{chapter}.{chapter}_{row}]\nheadline = "Row {row} of x"\nsay = ["{word} {row}."]\n'


class Product:
    def __init__(self, folder):
        self.folder = folder
        for package in ("lsq_math", "scenes", "lsq_video"):
            shutil.copytree(ROOT / package, folder / "source" / package)
        self.append("lsq_math/__init__.py", "RADIUS = 30\n")
        for chapter, scene in (("sweep", "Sweep"), ("plane", "Plane")):
            (folder / f"source/scenes/{chapter}.py").write_text(CHAPTER.format(chapter=chapter, scene=scene))
            for language, word in (("en", "Step"), ("ja", "点")):
                beats = (BEAT.format(chapter=chapter, row=row, word=word) for row in range(3))
                self.append(f"scenes/words/{language}.toml", "".join(beats))

    def append(self, name, text):
        with (self.folder / "source" / name).open("a", encoding="utf-8") as file:
            file.write(text)

    def edit(self, name, old, new):
        path = self.folder / "source" / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    def start(self, *options, cache="cache", mishap="", command="render", launcher=(), variables=None):
        usual = {"--points": "1,1 2,3 3,2", "--chapters": "sweep", "-q": "l", "-j": "1"}
        unless_given = [word for pair in usual.items() if pair[0] not in options for word in pair]
        main = "from lsq_video.cli import main; raise SystemExit(main())"
        return subprocess.Popen(
            [*launcher, sys.executable, "-c", main, command, *unless_given, *options],
            cwd=self.folder,
            env=os.environ
            | {"PYTHONPATH": str(self.folder / "source"), "LSQ_VIDEO_CACHE": str(self.folder / cache), "MISHAP": mishap}
            | (variables or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def render(self, *options, status=0, **how):
        process = self.start(*options, **how)
        said, _ = process.communicate(timeout=300)
        assert process.returncode == status, said
        return said

    def files(self, output):
        folder = self.folder / output
        paths = (path for path in folder.rglob("*") if path.is_file() and ".lsq-video" not in path.parts)
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="session")
def first_render(tmp_path_factory):
    product = Product(tmp_path_factory.mktemp("product") / 'a "quoted" 名前')
    product.render("--no-voice", "--no-slides", "-o", "first")
    return product


@pytest.fixture
def product(first_render, tmp_path):
    """The product after one silent render into `first`, whose work is in `cache`."""
    copy = Product.__new__(Product)
    copy.folder = Path(shutil.copytree(first_render.folder, tmp_path / first_render.folder.name))
    return copy
