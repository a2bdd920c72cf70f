"""The command line. Each command imports its own work, so that `fit` and `--help` start at once."""

from __future__ import annotations

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from lsq_math import DegenerateDataError
from lsq_video.errors import InputError, RenderError
from scenes import CHAPTERS
from scenes.kit.errors import MissingGlyphError
from scenes.script.errors import WordsError

_TEXT_OPTIONS = ("--points", "--title", "--x-label", "--y-label", "--x", "--y", "--sheet")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal can show ² or 温度
    try:
        options = _parser().parse_args(_attach_values(sys.argv[1:] if arguments is None else arguments))
        status = _run(vars(options))
        sys.stdout.flush()
        return status
    except (InputError, DegenerateDataError, MissingGlyphError, WordsError) as error:
        return _fail(str(error), 2)
    except RenderError as error:
        return _fail(str(error), 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    except BrokenPipeError:
        # The reader, such as `head`, has left. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _run(options: dict[str, object]) -> int:
    command = options.pop("command")
    if command == "clear-cache":
        freed = import_module("lsq_video.render.cache").clear()
        print(f"Freed {freed / 1e6:.1f} MB.")
        return 0

    from lsq_video.inputs.resolve import resolve
    from lsq_video.inputs.settings import from_options

    source, as_json = options.pop("input"), bool(options.pop("json", False))
    resolved = resolve(None if source is None else str(source), from_options(options), as_json)
    for note in resolved.notes:
        print(note, file=sys.stderr)
    if command == "fit":
        from lsq_video import fit

        return fit.run(resolved.request, 1 if resolved.degree is None else resolved.degree)

    from scenes.script.words import Script

    Script(resolved.request.lesson.language)  # reports an unreadable words file before anything else parses it
    return int(import_module(f"lsq_video.{command}").run(resolved.request))


def _fail(message: str, status: int) -> int:
    print(f"lsq-video: {message}", file=sys.stderr)
    return status


def _attach_values(arguments: Sequence[str]) -> list[str]:
    """argparse takes a value such as -7,-8 for an option, unless it follows an equals sign."""
    attached: list[str] = []
    for argument in arguments:
        if attached and attached[-1] in _TEXT_OPTIONS and re.match(r"-(?!-|[hoqj]$)", argument):
            attached[-1] += f"={argument}"
        else:
            attached.append(argument)
    return attached


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}\nSee `{self.prog} --help`.")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"lsq-video {version('lsq-video')}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="lsq-video", description="Explainer films on least squares, from your own data.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in (
        ("render", "make the film, its captions, slides and handout"),
        ("check", "write a still of every beat and list layout faults, with no video"),
        ("fit", "print the equation, its exact coefficients and how well it fits"),
    ):
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        _add_data_options(command)
        _add_content_options(command, name)
        _add_output_options(command, name)
    commands.add_parser("clear-cache", help="delete the cached footage and speech")
    return parser


def _add_data_options(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "input",
        nargs="?",
        metavar="INPUT",
        help="a table (CSV, TSV, text, XLSX, ODS) or a lesson file (.toml); default: scenes/data.py",
    )
    add = command.add_argument_group("data").add_argument
    add("--points", metavar='"X,Y …"', help='the data in place of INPUT, such as "1,1 2,3 3,2"')
    add("--x", metavar="COLUMN", help="the column of x, by name or by number from 1")
    add("--y", metavar="COLUMN", help="the column of y")
    add("--sheet", help="a workbook's sheet, by name or by number from 1")
    add("--encoding", help="the text encoding, such as utf-8, cp932 or cp1252")
    add("--delimiter", metavar="comma|semicolon|tab|space|bar", help="what separates the columns")
    add("--decimal", metavar="point|comma", help="the decimal mark, where 1,234 could be read either way")
    add("--date-order", metavar="dmy|mdy|ymd", help="where 01/02/2024 could be read either way")


def _add_content_options(command: argparse.ArgumentParser, name: str) -> None:
    add = command.add_argument_group("content").add_argument
    degree = "of the polynomial (default: 1)" if name == "fit" else "of the curve in chapter 7 (default: 2)"
    add("--degree", metavar="N", help=f"the degree {degree}")
    add("--title", metavar="TEXT", help="the film's title")
    add("--x-label", metavar="TEXT", help="default: the column's name")
    add("--y-label", metavar="TEXT", help="default: the column's name")
    add("--lang", metavar="en|ja", help="default: en")
    add("--theme", metavar="dark|light", help="default: dark")
    add("--chapters", metavar="ID,…", help=f"only these, out of: {', '.join(CHAPTERS)}")


def _add_output_options(command: argparse.ArgumentParser, name: str) -> None:
    group = command.add_argument_group("output")

    def add(*flags: str, used_by: str, help: str, **how: str) -> None:
        # Every command accepts every option, so that one word turns `render …` into `check …` or `fit …`.
        shown = help if name in used_by.split() else argparse.SUPPRESS
        group.add_argument(*flags, default=None, help=shown, **how)  # type: ignore[arg-type]

    sizes = "Manim's qualities, from 480p to 4K (default: 1920×1080 at 30 fps)"
    add("-q", "--quality", metavar="l|m|h|p|k", used_by="render check", help=sizes)
    add("--no-voice", dest="voice", action="store_false", used_by="render", help="no narration")
    add(
        "--no-captions",
        dest="captions",
        action="store_false",
        used_by="render check",
        help="no captions in the picture",
    )
    add("--no-slides", dest="slides", action="store_false", used_by="render", help="no slides and no handout")
    add("--gif", action="store_true", used_by="render", help="also a small looping GIF of each chapter")
    add("-o", "--output", metavar="DIR", used_by="render check", help="the output folder")
    add("-j", "--jobs", metavar="N", used_by="render check", help="worker processes")
    add("--json", action="store_true", used_by="fit check", help="machine-readable output")
