"""What is compared with what, and the targets."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from benchmarks import quality
from benchmarks.runs import Runs
from lsq_video.engine.video_format import QUALITIES


@dataclass(frozen=True)
class Figure:
    work: str
    value: float
    form: str
    bound: str  # "≥", "≤" or "="
    must: float
    aim: float | None
    detail: str

    @property
    def met(self) -> bool:
        return {"≥": self.value >= self.must, "≤": self.value <= self.must, "=": self.value == self.must}[self.bound]


def _ratio(work: str, top: float, bottom: float, form: str, bound: str, must: float, aim: float) -> Figure:
    return Figure(work, top / bottom, form, bound, must, aim, f"{top:.2f} s / {bottom:.2f} s")


def film(runs: Runs) -> Iterator[Figure]:
    share = quality.moving_share(list(runs.chapters), QUALITIES["h"].fps)
    work = f"Speed at 1080p60 against stock Manim ({share:.0%} of frames move)"
    yield _ratio(work, runs.stock.seconds, runs.bare.cost.seconds, "{:.1f}×", "≥", 4, 8)


def moving(runs: Runs) -> Iterator[Figure]:
    # Our side cannot leave out its holds, so this understates it.
    work = "Speed of the whole render against stock Manim on the moving frames alone"
    yield _ratio(work, runs.stock_moves.seconds, runs.bare.cost.seconds, "{:.1f}×", "≥", 2, 4)


def default(runs: Runs) -> Iterator[Figure]:
    playing = runs.default.manifest["frames"] / runs.default.manifest["fps"]
    work = "Speed of the default film against its playing time"
    yield _ratio(work, playing, runs.default.cost.seconds, "{:.1f}×", "≥", 5, 10)


def again(runs: Runs) -> Iterator[Figure]:
    work = "The same command again, against the cold run"
    yield _ratio(work, runs.again.cost.seconds, runs.default.cost.seconds, "{:.1%}", "≤", 0.05, 0.02)


def sentence(runs: Runs) -> Iterator[Figure]:
    work = "After one sentence is changed"
    yield _ratio(work, runs.new_sentence.cost.seconds, runs.default.cost.seconds, "{:.1%}", "≤", 0.25, 0.1)


def chapter(runs: Runs) -> Iterator[Figure]:
    work = "After one chapter's file is edited"
    yield _ratio(work, runs.edited_chapter.cost.seconds, runs.default.cost.seconds, "{:.1%}", "≤", 0.4, 0.2)


def manim(runs: Runs) -> Iterator[Figure]:
    work = "Speed of a plain Manim scene at 1080p60 against stock Manim"
    yield _ratio(work, runs.stock_heavy.seconds, runs.heavy.seconds, "{:.1f}×", "≥", 1, 2)


def check(runs: Runs) -> Iterator[Figure]:
    work = "`check` against the cold render"
    yield _ratio(work, runs.check.seconds, runs.default.cost.seconds, "{:.1%}", "≤", 0.35, 0.15)


def points(runs: Runs) -> Iterator[Figure]:
    many, few = (runs.with_points(count).cost.seconds for count in (10_000, 7))
    yield _ratio("10,000 points against 7, with no voice or slides", many, few, "{:.2f}×", "≤", 1.5, 1.1)


def fit(runs: Runs) -> Iterator[Figure]:
    yield _ratio("`fit` on 100,000 rows against numpy", *runs.fit_seconds(100_000), "{:.1f}×", "≤", 8, 3)


def memory(runs: Runs) -> Iterator[Figure]:
    peak = max(render.cost.peak_bytes for render in (runs.default, *runs.renders)) / 1e9
    detail = "summed resident sizes, in the worst render"
    yield Figure("Peak memory of all processes", peak, "{:.2f} GB", "≤", 1.5, 0.8, detail)


def psnr(runs: Runs) -> Iterator[Figure]:
    scores = quality.Psnr()
    for chapter in runs.bare.manifest["chapters"]:
        quality.compare(chapter["id"], runs.bare.folder / chapter["file"], QUALITIES["h"], scores)
    detail = f"the worst of {len(scores.drawn)} sampled frames"
    yield Figure("PSNR against stock's frames, as drawn", min(scores.drawn), "{:.1f} dB", "≥", 50, None, detail)
    yield Figure("Luma PSNR against them, as encoded", min(scores.encoded), "{:.1f} dB", "≥", 40, None, detail)


def size(runs: Runs) -> Iterator[Figure]:
    ours = quality.packet_sizes(runs.bare.folder / "film.mp4")
    stock = [size for video in runs.stock.videos for size in quality.packet_sizes(video)]
    detail = f"{sum(ours) / 1e6:.1f} MB / {sum(stock) / 1e6:.1f} MB"
    yield Figure("The picture's bytes against stock's", sum(ours) / sum(stock), "{:.2f}×", "≤", 2, None, detail)
    yield Figure("Frames", len(ours), "{:,}", "=", len(stock), None, "the target is stock's count")


ROWS: dict[str, Callable[[Runs], Iterator[Figure]]] = {
    row.__name__: row
    for row in (film, moving, default, again, sentence, chapter, manim, check, points, fit, memory, psnr, size)
}
