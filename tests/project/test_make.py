"""The Makefile and the set-up, on a pretend machine whose PATH holds nothing that can install anything."""

import json
import shutil
import socket
import subprocess
import sys
import tomllib
from itertools import chain
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
DEBIAN = {"build-essential", "pkg-config", "python3-dev", "python3-venv", "libcairo2-dev", "libpango1.0-dev"}
FONTS = {"fontconfig", "fonts-noto-cjk"}

# Each fake logs its call. A package is a file in $HOME/has, and may bring a program from $HOME/store.
INSTALL = """
[ "$1" = -qq ] && shift
[ "$1" = install ] || exit 0
shift
for name; do [ -e "$HOME/refuse/$name" ] && exit 100; done
for name; do
    case $name in
        -*) continue ;;
        build-essential) program=cc ;;
        pkg-config | pkgconf) program=pkg-config ;;
        fontconfig) program=fc-list ;;
        chromium | strace) program=$name ;;
        *) program= ;;
    esac
    : >"$HOME/has/$name"
    [ -z "$program" ] || cp "$HOME/store/$program" "$HOME/bin/"
done
"""
FAKES = {
    "apt-get": INSTALL,
    "brew": INSTALL,
    "sudo": '"$@"',
    "id": 'echo "$FAKE_UID"',
    "cc": "",
    "chromium": "",
    "strace": "",
    "pkg-config": """cd "$HOME/has"; case $2 in
        cairo) [ -e libcairo2-dev ] || [ -e cairo ] ;;
        pangocairo) [ -e libpango1.0-dev ] || [ -e pango ] ;; esac""",
    "fc-list": """cd "$HOME/has"; echo DejaVu Sans
        if [ -e fonts-noto-cjk ] || [ -e font-noto-sans-cjk-jp ]; then echo Noto Sans CJK JP; fi""",
    "python3": """case "$*" in
        *version_info*) [ ! -e "$HOME/refuse/python" ] ;;
        *ensurepip*) [ -e "$HOME/has/python3-venv" ] ;;
        *Python.h*) [ -e "$HOME/has/python3-dev" ] ;;
        "-m venv"*) mkdir -p .venv/bin; cp "$HOME/store/python" "$HOME/store/lsq-video" .venv/bin/ ;; esac""",
    "python": f"""case "$*" in
        scripts/*) exec "{sys.executable}" "$@" ;;
        "-m venv"*) mkdir -p "$4/bin"; cp "$HOME/store/python" "$4/bin/" ;;
        --version) echo Python 3.99.0 ;;
        "-m pip"*) [ ! -d "$HOME/index" ] || exec "{sys.executable}" "$HOME/store/pip.py" "$@"
            for last; do :; done; [ ! -e "$HOME/refuse/pip$last" ] ;; esac""",
    "lsq-video": f'''exec "{sys.executable}" -c 'import json, sys; print(json.dumps(sys.argv[1:]))' "$@"''',
}
# The real pip resolves, from the files in $HOME/index, a project that needs the packages in $HOME/needs.
PIP = """
import os, subprocess, sys
from pathlib import Path

home = Path.home()
*options, _, target = sys.argv[1:]
needs = (home / "needs" / f"pip{target}").read_text().split()
index = os.environ.get("INDEX", "--no-index").split()
os.environ["PIP_CONFIG_FILE"] = os.devnull
aside = ["--dry-run", "--ignore-installed", "--report", home / f"report{target}", "-f", home / "index"]
sys.exit(subprocess.call([sys.executable, *options, *index, *aside, *needs]))
"""


class Machine:
    def __init__(self, home, *programs, uid=1000, packages=()):
        self.home, self.uid, self.checkout = home, uid, home / "my 'checkout' 動画"
        for folder in ("bin", "store", "has", "refuse"):
            (home / folder).mkdir()
        shutil.copytree(ROOT / "scripts", self.checkout / "scripts")
        for name in ("Makefile", "pyproject.toml", "constraints.txt"):
            shutil.copy(ROOT / name, self.checkout)
        for name in ("sh", "make", "cat", "cksum", "cp", "dirname", "env", "grep", "mkdir", "mv", "rm", "sed", "tr"):
            (home / "bin" / name).symlink_to(shutil.which(name))
        for name, body in FAKES.items():
            (home / "store" / name).write_text(f'#!/bin/sh\necho {name} $* >>"$HOME/log"\n{body}\n')
            (home / "store" / name).chmod(0o755)
        for name in ("id", "python3", *programs):
            shutil.copy(home / "store" / name, home / "bin")
        for name in packages:
            (home / "has" / name).touch()

    def refuse(self, name):
        (self.home / "refuse" / name).touch()

    def offer(self, pins, files, needs):
        """`files` are wheels and source archives. `needs` is for the base and each voice."""
        (self.checkout / "constraints.txt").write_text("\n".join(pins) + "\n")
        (self.home / "store/pip.py").write_text(PIP)
        for folder in ("index", "needs"):
            (self.home / folder).mkdir(exist_ok=True)
        for target, names in zip((".", ".[voice-en]", ".[voice-ja]"), needs, strict=True):
            (self.home / "needs" / f"pip{target}").write_text(names)
        for file in files:
            name, version = file.removesuffix(".tar.gz").split("-")[:2]
            with ZipFile(self.home / "index" / file, "w") as archive:
                info = f"{name}-{version}.dist-info"
                archive.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
                archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\n")

    def chosen(self, target):
        report = json.loads((self.home / f"report{target}").read_text(encoding="utf-8"))
        return {item["metadata"]["name"]: item["metadata"]["version"] for item in report["install"]}

    def make(self, *words):
        (self.home / "log").write_text("")
        environment = {"HOME": str(self.home), "PATH": str(self.home / "bin"), "FAKE_UID": str(self.uid)}
        return subprocess.run(
            ["make", *words], cwd=self.checkout, env=environment, capture_output=True, encoding="utf-8"
        )

    def calls(self, *starts):
        return [line for line in (self.home / "log").read_text().splitlines() if line.startswith(starts)]

    @property
    def packages(self):
        return {path.name for path in (self.home / "has").iterdir()}

    @property
    def pip_targets(self):
        return [call.split()[-1] for call in self.calls("python -m pip")]


@pytest.fixture
def debian(tmp_path):
    return Machine(tmp_path, "apt-get", "sudo", uid=0)


def test_root_installs_with_apt_and_says_what(debian):
    result = debian.make("render")
    assert json.loads(result.stdout) == ["render"]
    assert debian.packages == DEBIAN | FONTS
    assert all(name in result.stderr for name in debian.packages)
    assert not debian.calls("sudo")
    assert debian.pip_targets == [".", ".[voice-en]", ".[voice-ja]"]
    assert all("--constraint .venv/constraints.txt" in call for call in debian.calls("python -m pip"))
    assert (debian.checkout / ".venv/constraints.txt").read_bytes() == (ROOT / "constraints.txt").read_bytes()


def test_a_user_installs_through_sudo(tmp_path):
    machine = Machine(tmp_path, "apt-get", "sudo")
    assert machine.make("render").returncode == 0
    assert machine.packages == DEBIAN | FONTS
    assert len(machine.calls("sudo")) == len(machine.calls("apt-get")) > 0


def test_only_what_is_missing_is_installed(tmp_path):
    present = (DEBIAN | FONTS) - {"libpango1.0-dev"}
    machine = Machine(tmp_path, "apt-get", "cc", "pkg-config", "fc-list", uid=0, packages=present)
    machine.make("render")
    assert machine.calls("apt-get -qq install") == ["apt-get -qq install -y --no-install-recommends libpango1.0-dev"]


def test_homebrew_gets_its_own_names_and_no_sudo(tmp_path):
    machine = Machine(tmp_path, "brew", "sudo", "cc", packages={"python3-dev", "python3-venv"})
    assert machine.make("render").returncode == 0
    assert machine.calls("brew", "sudo") == [
        "brew install pkgconf cairo pango",
        "brew install fontconfig font-noto-sans-cjk-jp",
    ]


@pytest.mark.parametrize("programs", [(), ("apt-get",)], ids=["no manager", "apt without rights"])
def test_with_no_way_to_install_it_prints_the_list_and_stops(tmp_path, programs):
    machine = Machine(tmp_path, *programs)
    result = machine.make("render")
    assert result.returncode != 0
    assert set(result.stderr.split()) >= DEBIAN
    assert not machine.calls("apt-get")
    assert not (machine.checkout / ".venv").exists()


def test_a_system_that_can_build_needs_no_manager_even_without_the_font(tmp_path):
    result = Machine(tmp_path, "cc", "pkg-config", packages=DEBIAN).make("render")
    assert json.loads(result.stdout) == ["render"]
    assert "fonts-noto-cjk" in result.stderr


def test_a_failed_system_install_stops_before_pip(debian):
    debian.refuse("libcairo2-dev")
    assert debian.make("render").returncode != 0
    assert not debian.pip_targets


def test_an_old_python_is_named_as_the_cause(debian):
    debian.refuse("python")
    result = debian.make("render")
    assert result.returncode != 0
    assert "Python 3.11 or newer" in result.stderr


@pytest.mark.parametrize("target", ["render", "test", "lint", "bench", "setup"])
def test_a_second_run_installs_nothing(debian, target):
    debian.make(target)
    assert debian.pip_targets
    result = debian.make(target)
    assert (result.returncode, result.stderr) == (0, "")
    assert not debian.calls("apt-get", "python3", "python -m pip")


def test_testing_adds_the_tools_and_a_browser(debian):
    debian.make("render")
    debian.make("test", "ARGS=-k 'a or b'")
    assert debian.pip_targets == [".[dev]"]
    assert debian.packages == DEBIAN | FONTS | {"chromium", "strace"}
    assert debian.calls("python -m pytest") == ["python -m pytest -n 2 -k a or b"]


def test_new_pins_are_installed_into_the_same_environment(debian):
    debian.make("render")
    with (debian.checkout / "constraints.txt").open("a") as pins:
        pins.write("six==1.16.0\n")
    debian.make("render")
    assert "." in debian.pip_targets
    assert not debian.calls("python3 -m venv")


def test_a_failed_install_stops_and_is_tried_again(debian):
    debian.refuse("pip.")
    result = debian.make("render")
    assert result.returncode != 0
    assert not debian.calls("lsq-video")
    (debian.home / "refuse" / "pip.").unlink()
    assert debian.make("render").returncode == 0
    assert "." in debian.pip_targets


def test_a_voice_that_cannot_be_installed_does_not_stop_the_film(debian):
    debian.refuse("pip.[voice-en]")
    result = debian.make("render")
    assert json.loads(result.stdout) == ["render"]
    assert ".[voice-ja]" in debian.pip_targets

    assert "without voice-en" in debian.make("render").stderr
    assert not debian.pip_targets

    (debian.home / "refuse" / "pip.[voice-en]").unlink()
    debian.make("setup")
    assert debian.pip_targets == [".[dev]", ".[voice-en]"]
    assert debian.make("render").stderr == ""


def wheels(*releases, tag="py3-none-any"):
    return [f"{release}-{tag}.whl" for release in releases]


def test_only_a_pin_without_a_wheel_gives_way_and_nothing_large_is_built(debian):
    debian.offer(
        pins=["Big_Maths==2", "plain==1", "runtime==3"],
        files=[
            *wheels("big_maths-3", "plain-1", "plain-2", "runtime-1", "runtime-2"),
            *wheels("big_maths-2", "runtime-3", tag="cp27-none-win32"),
            *("big_maths-2.tar.gz", "big_maths-4.tar.gz"),
        ],
        needs=["big-maths plain", "big-maths plain runtime", "big-maths plain"],
    )
    result = debian.make("render")
    assert json.loads(result.stdout) == ["render"]
    assert debian.chosen(".[voice-en]") == {"big_maths": "3", "plain": "1", "runtime": "2"}
    assert result.stderr.count("others were taken") == 2
    assert "ERROR" not in result.stderr
    assert debian.make("render").stderr == ""


def test_a_voice_with_no_wheel_at_all_is_named_and_the_film_goes_on(debian):
    debian.offer(["plain==1", "runtime==3"], [*wheels("plain-1"), "runtime-3.tar.gz"], ["plain", "runtime", "plain"])
    result = debian.make("render")
    assert json.loads(result.stdout) == ["render"]
    assert "No version of runtime that will do has a wheel for Python 3.99.0" in result.stderr
    assert "without voice-en" in result.stderr
    assert "others were taken" not in result.stderr


def test_a_lost_network_is_not_taken_for_a_lack_of_wheels(debian):
    debian.offer(["plain==1"], [], ["plain"] * 3)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = debian.make("render", f"INDEX=--retries 0 --index-url http://127.0.0.1:{closed.getsockname()[1]}")
    assert result.returncode != 0
    assert "could not reach" in result.stderr
    assert "wheel" not in result.stderr

    debian.offer(["plain==1"], wheels("plain-1", "plain-2"), ["plain"] * 3)
    debian.make("render")
    assert debian.chosen(".") == {"plain": "1"}


def test_the_oldest_target_holds_every_dependency_at_its_bound(debian):
    assert debian.make("oldest", "ARGS=-x").returncode == 0
    held = (debian.checkout / ".venv/oldest/constraints.txt").read_text().splitlines()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = (project["optional-dependencies"][extra] for extra in ("voice-en", "voice-ja", "dev"))
    for need, pin in zip(
        map(Requirement, chain(project["dependencies"], *extras)), map(Requirement, held), strict=True
    ):
        assert (pin.name, str(pin.marker)) == (need.name, str(need.marker))
        assert str(pin.specifier).replace("==", ">=") in map(str, need.specifier)
    assert "--constraint .venv/oldest/constraints.txt" in debian.calls("python -m pip")[-1]
    assert debian.calls("python -m pytest") == ["python -m pytest -n 2 -x"]


@pytest.mark.parametrize(
    "path", ["my data.csv", 'it\'s "mine".csv', "$HOME $(info x) `id` $$.csv", "測定 #1; a&b*\\.csv"]
)
def test_data_stays_text(debian, path):
    assert json.loads(debian.make("render", f"DATA={path}").stdout) == ["render", path]


def test_args_are_split_at_quotes_and_not_expanded(debian):
    args = """--title "Bob's $5 $(info x) `id`" --x-label '時間 [分]' --y * -o ~/films"""
    assert json.loads(debian.make("render", "DATA=-1.csv", f"ARGS={args}").stdout) == [
        *("render", "./-1.csv", "--title", "Bob's $5 $(info x) `id`", "--x-label", "時間 [分]"),
        *("--y", "*", "-o", str(debian.home / "films")),
    ]


def test_an_open_quote_in_args_is_explained(debian):
    result = debian.make("render", "ARGS=--title Bob's")
    assert result.returncode != 0
    assert "ARGS: no closing quotation" in result.stderr
    assert not debian.calls("lsq-video")
