"""Starts a process that imports what this one does and never hears Ctrl-C, since this one will end it."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.process import BaseProcess

from lsq_video.environment import environment

_CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
_LONGEST_SOCKET_FOLDER = 64  # bytes; the whole path of a socket has room for about 100


def start(target: Callable[[], object], preload: list[str]) -> BaseProcess:
    """Where there is a fork, it is made from a server that has imported `preload` once.

    Forking this process instead would copy the locks of its threads (progress bars, Typst) without the threads.
    """
    process: BaseProcess
    with environment(
        # The child must import what this process does, not a `scenes` in the current folder.
        PYTHONSAFEPATH="1",
        PYTHONPATH=os.pathsep.join(sys.path),
        OPENBLAS_NUM_THREADS="1",  # the cores are already shared out
    ):
        if sys.platform != "win32" and _CAN_FORK:
            _start_server(preload)
            process = multiprocessing.get_context("forkserver").Process(target=target, daemon=True)
            process.start()  # waits for the server's imports, so Ctrl-C is not withheld
        else:
            process = multiprocessing.get_context("spawn").Process(target=target, daemon=True)
            with _ctrl_c_withheld():
                process.start()
    return process


def _start_server(preload: list[str]) -> None:
    """Does nothing if it is running."""
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(preload)
    usual = tempfile.gettempdir()  # where the server puts its socket
    if len(os.fsencode(usual)) > _LONGEST_SOCKET_FOLDER:
        tempfile.tempdir = "/tmp"
    try:
        with _ctrl_c_withheld():
            forkserver.ensure_running()
    finally:
        tempfile.tempdir = usual


@contextmanager
def _ctrl_c_withheld() -> Iterator[None]:
    """A process started meanwhile inherits this, from its first instruction."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # first, because starting it would undo the mask
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
