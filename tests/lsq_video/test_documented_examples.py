"""What docs/data.md, docs/commands.md and examples/ show is what the command does."""

import json
import re
import shlex
from pathlib import Path

import pytest

from lsq_video.cli import main

ROOT = Path(__file__).parents[2]
PAGES = {name: (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in ("data", "commands")}


def blocks(language):
    found = re.findall(rf"```{language}\n(.*?)```", "".join(PAGES.values()), re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("block", blocks("console"), ids=lambda block: block.splitlines()[0])
def test_commands_print_what_is_shown(block, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, shown = block.split("\n", 1)
    assert main(shlex.split(command.removeprefix("$ lsq-video"))) == 0
    out, err = capsys.readouterr()
    pattern = ".*".join(map(re.escape, shown.split("…\n")))
    assert any(re.fullmatch(pattern, printed, re.DOTALL) for printed in (out, err + out)), err + out


@pytest.mark.parametrize("block", blocks("toml"), ids=lambda block: block.splitlines()[0])
def test_lesson_files_are_valid(block, tmp_path):
    (tmp_path / "lesson.toml").write_text(block, encoding="utf-8")
    assert main(["fit", str(tmp_path / "lesson.toml")]) == 0


@pytest.mark.parametrize("command", ["render", "check", "beats", "fit"])
def test_every_option_is_documented(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    options = set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) - {"--help"}
    assert options <= set(re.findall(r"--[a-z-]+", PAGES["commands"]))


@pytest.mark.parametrize(
    ("name", "slope"),
    [
        ("heater.csv", "447/700"),
        ("heater.xlsx", "447/700"),
        ("heater.toml", "447/700"),
        ("spring-ja.toml", "9/50"),
        ("weak-correlation.toml", "-172/1325"),
    ],
)
def test_examples_give_their_line(name, slope, capsys):
    assert main(["fit", "--json", str(ROOT / "examples" / name)]) == 0
    assert json.loads(capsys.readouterr().out)["exact"][1] == slope
