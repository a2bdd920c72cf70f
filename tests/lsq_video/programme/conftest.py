"""A user's folder, and the real command run in it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[3]


class Desk:
    root = ROOT

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    def copy_the_film(self):
        """Run from here, Python finds this copy before the installed one."""
        return shutil.copytree(ROOT / "scenes", self.folder / "scenes")

    def run(self, *arguments, status=0, **variables):
        environment = os.environ | {"PYTHONPATH": str(ROOT), "LSQ_VIDEO_CACHE": str(self.folder / "cache")} | variables
        command = [sys.executable, "-m", "lsq_video", *arguments]
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def render(self, *arguments, **how):
        return self.run("render", "-q", "l", "--no-voice", "-j", "1", "-o", "out", *arguments, **how).stderr

    def manifest(self):
        return json.loads((self.folder / "out/manifest.json").read_bytes())


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
