"""Worker processes that never hang and never outlive their parent.

    with Workers(jobs) as workers:
        results = workers.map(function, items)

Functions, arguments and results are pickled. `concurrent.futures` is not used because it cannot stop
a running task, and on Python 3.11.2 (Debian 12) it can hang when a worker dies.
"""

from __future__ import annotations

import gc
import heapq
import multiprocessing
import os
import pickle
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, Self, TypeVar

from lsq_video import child_processes
from lsq_video.errors import RenderError

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 60 if sys.platform == "win32" else sys.maxsize  # Windows waits on few more pipes at once
_MANIM = ("lsq_video.engine.playback",)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Processes start only when there is work for them. A task's exception is raised in the parent."""

    def __init__(self, jobs: int | None = None, preload: Sequence[str] = _MANIM, scratch: Path | None = None) -> None:
        """With their temporary files in `scratch`, there is one disk to fill, and no litter when they are killed."""
        self._scratch = scratch
        self._jobs = min(jobs or usable_cores(), _MOST_WORKERS)
        self._preload = list(preload)
        self._queue: list[tuple[float, int, Callable[[], Any], Callable[[Any], object]]] = []
        self._order = count()
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, Callable[[Any], object]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dismiss()

    def submit(self, task: Callable[[], Result], then: Callable[[Result], object], weight: float = 0.0) -> None:
        """Queues a task. The heaviest start first, so that the workers finish together.

        `then` is called in this process, during `finish`, and may submit more.
        """
        heapq.heappush(self._queue, (-weight, next(self._order), task, then))

    def finish(self) -> None:
        """Returns when every task is done."""
        self._hand_out()
        while self._busy:
            ready = wait(list(self._busy))
            for pipe in [pipe for pipe in self._busy if pipe in ready]:
                with self._watching(pipe):
                    result, error = pipe.recv()
                if error:
                    raise error
                self._busy.pop(pipe)(result)
            self._hand_out()

    def map(
        self,
        function: Callable[[Item], Result],
        items: Iterable[Item],
        on_result: Callable[[Result], object] = lambda _: None,
    ) -> list[Result]:
        """The results in the order of the items. `on_result` sees each as it arrives."""
        results: dict[int, Result] = {}

        def keep(index: int, result: Result) -> None:
            results[index] = result
            on_result(result)

        for index, item in enumerate(items):
            self.submit(partial(function, item), partial(keep, index))
        self.finish()
        return [results[index] for index in sorted(results)]

    def dismiss(self) -> None:
        """Ends the processes, which frees their memory. Later tasks get new ones."""
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()
        self._processes.clear()
        self._busy.clear()

    def _hand_out(self) -> None:
        while self._queue and len(self._busy) < self._jobs:
            pipe = next((pipe for pipe in self._processes if pipe not in self._busy), None) or self._start()
            *_, task, then = heapq.heappop(self._queue)
            self._busy[pipe] = then
            with self._watching(pipe):
                pipe.send(task)

    def _start(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        try:
            with theirs:
                process = child_processes.start(partial(_serve, theirs, self._scratch), self._preload)
        except (EOFError, ConnectionError) as error:
            raise RenderError("a worker process died as it started. Run the command again.") from error
        self._processes[ours] = process
        return ours

    @contextmanager
    def _watching(self, pipe: Connection) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError) as error:
            process = self._processes[pipe]
            process.join(timeout=5)
            code = process.exitcode or 0
            cause = signal.strsignal(-code) if -signal.NSIG < code < 0 else f"exit status {code}"
            raise RenderError(
                f"a worker process died ({cause}). Run the command again; if memory is short, add -j 1."
            ) from error


def _serve(pipe: Connection, scratch: Path | None) -> None:
    tempfile.tempdir = str(scratch) if scratch else None
    threading.Thread(target=_follow_parent, daemon=True).start()
    gc.freeze()  # so that collecting need not walk through all that was imported
    try:
        for done in count():
            pipe.send(_attempt(pipe.recv()))
            gc.collect()  # encoders and pictures are large, and are left in reference cycles
            if not done:
                gc.freeze()  # a spawned worker makes its imports in its first task
    except (EOFError, ConnectionError):
        return


def _attempt(task: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        trace = f"In a worker:\n{traceback.format_exc()}"
        error.add_note(trace)
        try:
            return None, pickle.loads(pickle.dumps(error))
        except Exception:  # not every exception survives the trip
            return None, RuntimeError(trace)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
