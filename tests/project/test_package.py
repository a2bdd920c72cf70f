"""The package as a user installs it, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import av
import pytest

ROOT = Path(__file__).parents[2]
PACKAGES = ("lsq_math", "scenes", "lsq_video")


def run(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def pip_install(python, *arguments, cwd):
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", *arguments, cwd=cwd)


def package_files(folder):
    paths = (path for package in PACKAGES for path in (folder / package).rglob("*"))
    return {
        path.relative_to(folder).as_posix()
        for path in paths
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    }


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, so that a build leaves nothing in the checkout."""
    folder = tmp_path_factory.mktemp("source")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package)
    for path in (ROOT / "pyproject.toml", ROOT / ".gitignore", *ROOT.glob("README*"), *ROOT.glob("LICENSE*")):
        shutil.copy(path, folder)
    return folder


@pytest.fixture(scope="module")
def environment(source, tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    folder = home / "新しい env"
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", home, source, cwd=home)
    venv.create(folder, symlinks=True)
    pip_install(folder / "bin/python", *home.glob("*.whl"), cwd=home)
    # The libraries are borrowed. Python does not follow the .pth files there, so the checkout is not.
    (site_packages(folder) / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    return folder


def site_packages(environment):
    return next(environment.glob("lib/python*/site-packages"))


def test_the_wheel_holds_every_module_words_file_and_template(source, environment):
    installed = package_files(site_packages(environment))
    assert installed == package_files(source)
    assert {"scenes/words/en.toml", "scenes/words/ja.toml"} <= installed


def test_a_git_url_installs_the_same_files(source, tmp_path):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Everything"]):
        run(*git, *command, cwd=source)
    url = f"git+{source.as_uri()}"
    pip_install(sys.executable, "--no-build-isolation", "--target", tmp_path, url, cwd=tmp_path)
    assert package_files(tmp_path) == package_files(source)


def test_the_installed_command_renders_in_any_folder(environment, tmp_path):
    folder = tmp_path / """my "first" lecture's 動画 $1"""
    folder.mkdir()
    program = f"for name in {PACKAGES}: print(__import__(name).__file__)"
    origins = run(environment / "bin/python", "-X", "utf8", "-c", program, cwd=folder).splitlines()
    assert [Path(origin).parents[1] for origin in origins] == [site_packages(environment)] * len(PACKAGES)

    options = ("--chapters", "three_points", "-q", "l", "--no-voice")
    run(environment / "bin/lsq-video", "render", *options, cwd=folder)

    (manifest_file,) = folder.glob("media/*/manifest.json")
    manifest = json.loads(manifest_file.read_text(encoding="utf-8"))
    assert [chapter["id"] for chapter in manifest["chapters"]] == ["three_points"]
    with av.open(str(manifest_file.with_name("film.mp4"))) as film:
        heights = [frame.height for frame in film.decode(video=0)]
    assert heights == [480] * manifest["frames"] != []
    assert "clips/" in (manifest_file.parent / "slides/index.html").read_text(encoding="utf-8")
