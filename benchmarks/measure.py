"""Times a command, and watches the memory of all its processes."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil  # type: ignore[import-untyped, unused-ignore]

ROOT = Path(__file__).parent.parent
_SAMPLE_SECONDS = 0.2


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_bytes: int  # summed resident sizes, so pages that processes share count once for each


def measure(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> Cost:
    print("$", *command, file=sys.stderr)
    sizes, ended = [0], threading.Event()

    def watch(root: psutil.Process) -> None:
        while not ended.wait(_SAMPLE_SECONDS):
            with suppress(psutil.Error):
                sizes.append(sum(p.memory_info().rss for p in (root, *root.children(recursive=True))))

    with tempfile.TemporaryFile("w+") as log:
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=log, stderr=log)
        threading.Thread(target=watch, args=(psutil.Process(process.pid),), daemon=True).start()
        status = process.wait()
        seconds = time.perf_counter() - began
        ended.set()
        if status:
            log.seek(0)
            raise SystemExit(f"{log.read()[-3000:]}\nThe command failed with status {status}.")
    print(f"  {seconds:.2f} s", file=sys.stderr)
    return Cost(seconds, max(sizes))


def program(name: str) -> Path:
    return Path(sys.executable).with_name(name)
