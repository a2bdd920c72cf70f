"""The whole process, with broken standard streams and with Ctrl-C."""

import os
import signal
import subprocess
import sys

import pytest

FIT = 'fit --json --points "1,1 2,3 3,2"'


def shell(line):
    return subprocess.run(["sh", "-c", f'"$0" -m lsq_video {line}', sys.executable], capture_output=True, text=True)


needs_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


@pytest.mark.parametrize("command", [FIT, "--help", "clear-cache"])
@pytest.mark.parametrize(
    ("redirection", "cause"), [(">&-", "it is closed"), pytest.param(">/dev/full", "No space", marks=needs_full_device)]
)
def test_output_that_cannot_be_written_is_reported(command, redirection, cause):
    done = shell(f"{command} {redirection}")
    assert done.returncode == 1
    assert f"standard output cannot be written ({cause}" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("redirection", ["<&- 2>&-", pytest.param("2>/dev/full", marks=needs_full_device)])
def test_notes_that_cannot_be_written_change_neither_result_nor_status(redirection):
    done = shell(f"{FIT} {redirection}")
    assert (done.returncode, done.stdout) == (0, shell(FIT).stdout)
    assert shell(f"fit absent.csv {redirection}").returncode == 2


def test_a_reader_that_has_left_ends_the_command_quietly():
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run([sys.executable, "-m", "lsq_video", "--help"], stdout=write, stderr=subprocess.PIPE)
    os.close(write)
    assert (done.returncode, done.stderr) == (141, b"")


def run_after(preparation, *arguments):
    start = "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)"
    script = f"{start}\n{preparation}\nfrom lsq_video.cli import main\nsys.exit(main())"
    return subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True)


AT_IMPORT = """
class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt as error:
                raise {turned_into}

sys.meta_path.insert(0, Finder())
"""


@pytest.mark.parametrize(
    ("command", "module", "turned_into"),
    [
        ("--help", "lsq_video.interrupts", "error"),
        ("--help", "argparse", "error"),
        ("fit", "scenes.data", "RuntimeError"),
        ("clear-cache", "filelock", "error"),
        ("check", "numpy", "ImportError"),
        ("render", "av", "ImportError"),
    ],
)
def test_ctrl_c_in_an_import_is_no_other_error(command, module, turned_into):
    done = run_after(AT_IMPORT.format(module=module, turned_into=turned_into), command)
    assert done.returncode == 130
    assert "Traceback" not in done.stderr


def test_ctrl_c_in_a_finalizer_is_not_lost():
    preparation = (
        "from lsq_video import fit\n"
        "class Litter:\n"
        "    def __del__(self): signal.raise_signal(signal.SIGINT)\n"
        "fit.run = lambda *_: int(Litter() is None)"
    )
    done = run_after(preparation, "fit")
    assert (done.returncode, done.stderr.splitlines()[1:]) == (130, ["lsq-video: interrupted"])


def test_ctrl_c_after_the_work_changes_nothing():
    done = run_after(f"import atexit; atexit.register(signal.raise_signal, {signal.SIGINT:d})", "--help")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_user_with_no_home_is_told_to_name_a_cache():
    preparation = (
        "import os, pathlib, pwd\n"
        "for name in ('HOME', 'XDG_CACHE_HOME', 'LSQ_VIDEO_CACHE'): os.environ.pop(name, None)\n"
        "pwd.getpwuid = {}.__getitem__\n"
        "def refuse(path, *_, **__): raise PermissionError(13, 'Permission denied', path)\n"
        "pathlib.Path.mkdir = refuse  # root could make the folder"
    )
    done = run_after(preparation, "render", "--no-voice")
    assert done.returncode == 1
    assert "set LSQ_VIDEO_CACHE to another folder" in done.stderr.splitlines()[-1]
