"""Gets each piece of work from the cache, or else has a worker make it."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from lsq_video.checksum import file_digests
from lsq_video.render.cache import Cache, Entry, writing_to_cache
from lsq_video.render.keys import Sources, key, machine_key
from lsq_video.workers import Workers


@dataclass(frozen=True)
class Job:
    key: str
    write: Callable[[Path], object]  # fills an empty folder; it is pickled, and runs in a worker
    weight: float = 1.0  # its cost, against the others of its stage
    files: Mapping[str, str | None] = field(default_factory=dict)  # the digests of a user's that its key relies on


class Studio:
    def __init__(self, cache: Cache, workers: Workers, language: str) -> None:
        self.cache = cache
        self.workers = workers
        self.sources = Sources.read(language)
        self._language = language
        self._machine = machine_key()

    def key(self, kind: str, *parts: object) -> str:
        return key(kind, self._machine, *parts)

    def get(self, stage: str, jobs: Sequence[Job], before_work: Callable[[], object] = bool) -> list[Entry]:
        """The jobs' entries, in order. `before_work` is called only if some must be made."""
        entries = {job.key: entry for job in jobs if (entry := self.cache.fetch(job.key))}
        if missing := [job for job in jobs if job.key not in entries]:
            before_work()
            with _progress() as progress:
                bar = progress.add_task(
                    f"{stage} ({len(missing)} of {len(jobs)})", total=sum(job.weight for job in missing)
                )

                def keep(job: Job, entry: Entry) -> None:
                    entries[job.key] = entry
                    progress.advance(bar, job.weight)

                for job in missing:
                    task = partial(_make, self.cache, job, self._language, self.sources)
                    self.workers.submit(task, partial(keep, job), job.weight)
                self.workers.finish()
        return [entries[job.key] for job in jobs]


def _make(cache: Cache, job: Job, language: str, sources: Sources) -> Entry:
    with writing_to_cache(cache.root):
        draft = cache.new_draft()
        job.write(draft)
        # After an edit in mid-render the key may not describe the work, so no later render must find it.
        edited = Sources.read(language) != sources or file_digests(job.files) != job.files
        return cache.store(key("unsure", uuid.uuid4()) if edited else job.key, draft)


def _progress() -> Progress:
    return Progress(
        TextColumn("{task.description:<32}"),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        refresh_per_second=2,
    )
