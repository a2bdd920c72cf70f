import math
import os
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from lsq_video.errors import RenderError
from lsq_video.workers import Workers


def test_results_keep_the_order_of_the_items():
    with Workers(2) as workers:
        assert workers.map(math.sqrt, [1, 4, 9, 16, 25]) == [1, 2, 3, 4, 5]


def test_the_heaviest_task_starts_first():
    done = []
    with Workers(1) as workers:
        for weight in (2, 9, 5):
            workers.submit(partial(abs, weight), done.append, weight)
        workers.finish()
    assert done == [9, 5, 2]


def test_a_tasks_error_reaches_the_parent_and_stops_the_other_workers():
    with pytest.raises(ValueError, match="math domain"), Workers(2) as workers:
        pids = []
        for _ in range(2):
            workers.submit(os.getpid, pids.append)
        workers.finish()
        workers.submit(partial(time.sleep, 600), print)
        workers.map(math.sqrt, [-1])
    assert len(set(pids)) == 2
    assert not any(map(psutil.pid_exists, pids))


def test_a_dead_worker_fails_with_a_message():
    with pytest.raises(RenderError, match=r"worker process died \(Killed"), Workers(2) as workers:
        workers.submit(partial(time.sleep, 600), print)
        workers.submit(partial(signal.raise_signal, signal.SIGKILL), print)
        workers.submit(partial(len, bytes(5_000_000)), print)
        workers.finish()


def test_no_worker_outlives_a_killed_parent(tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit('the current folder must not be imported from')")
    script = (
        "from lsq_video.workers import Workers\n"
        "task = 'import os, time; os.write(1, b\"!\"); time.sleep(600)'\n"
        "Workers(2, preload=['random']).map(exec, [task] * 2)"
    )
    with subprocess.Popen([sys.executable, "-P", "-c", script], stdout=subprocess.PIPE, cwd=tmp_path) as parent:
        assert parent.stdout.read(2) == b"!!"
        parent.kill()
        # The pipe ends only when every process that inherited it has gone.
        parent.communicate(timeout=30)
