"""The docs' examples run as written."""

import doctest
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.fixture
def checkout(tmp_path):
    """A copy of the film to edit. Run from it, Python finds it before the installed one."""
    shutil.copytree(ROOT / "scenes", tmp_path / "scenes", ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path


def check(checkout, *options):
    command = [sys.executable, "-m", "lsq_video", "check", "-j", "1", "-o", "out", *options]
    done = subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_maths_example():
    results = doctest.testfile(str(ROOT / "docs" / "maths.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize(("place", "name"), [(0, "homework"), (1, "balance")])
def test_the_manual_shows_the_example_chapters_and_they_check_clean(tmp_path, place, name):
    example = ROOT / "examples" / f"{name}.py"
    shown = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "writing.md").read_text(encoding="utf-8"), re.DOTALL)
    assert example.read_text(encoding="utf-8").endswith(f'"""\n\n{shown[place]}')
    check(tmp_path, str(ROOT / "examples" / "heater.csv"), "--scenes", str(example), "--chapters", name)
    assert list((tmp_path / "out").glob(f"09-{name}/01-*.png"))


def test_the_manual_quotes_the_words_file():
    assert block("docs/writing.md", "toml") in (ROOT / "scenes" / "words" / "en.toml").read_text(encoding="utf-8")


def test_the_chapter_of_the_first_releases_manual(checkout):
    scenes, released = checkout / "scenes", Path(__file__).with_name("released_teeter.txt")
    shutil.copy(released, scenes / "teeter.py")
    index = scenes / "__init__.py"
    index.write_text(index.read_text().replace('"beyond"', '"beyond", "teeter"'))
    with (scenes / "words" / "en.toml").open("a", encoding="utf-8") as words:
        words.write(released.with_suffix(".toml").read_text(encoding="utf-8"))
    check(checkout, "--chapters", "teeter")
    assert (checkout / "out" / "09-teeter" / "01-balance.png").stat().st_size > 10_000


def test_a_new_language_takes_one_file(checkout):
    words = checkout / "scenes" / "words"
    english = (words / "en.toml").read_text(encoding="utf-8")
    (words / "de.toml").write_text(english.replace("Turn the line", "Dreh die Gerade"), encoding="utf-8-sig")
    stills = []
    for language in ("en", "de"):
        check(checkout, "--chapters", "sweep", "--lang", language)
        stills.append((checkout / "out" / "03-sweep" / "01-sweep_the_slope.png").read_bytes())
    assert stills[0] != stills[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
