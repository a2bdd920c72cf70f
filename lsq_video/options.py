"""The command line's options, and its help."""

from __future__ import annotations

import argparse
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from lsq_video.errors import InputError
from lsq_video.inputs.text import quoted
from scenes import CHAPTERS

_TEXT_OPTIONS = ("--points", "--title", "--x-label", "--y-label", "--x", "--y", "--sheet", "--missing")


def parse(arguments: Sequence[str]) -> dict[str, object]:
    """The command and its options by name, with None for each that was not given."""
    return vars(_parser().parse_args(_attach_values(arguments)))


def _attach_values(arguments: Sequence[str]) -> list[str]:
    """argparse takes a value such as -7,-8 for an option, unless it follows an equals sign."""
    attached: list[str] = []
    for argument in arguments:
        if attached and attached[-1] in _TEXT_OPTIONS and re.match(r"-(?!-|[hoqj]$)", argument):
            attached[-1] += f"={argument}"
        else:
            attached.append(argument)
    return attached


class _Once(argparse.Action):
    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: object,
        option_string: object = None,
    ) -> None:
        if (first := getattr(namespace, self.dest)) is not None:
            both = f"{quoted(first)}, then {quoted(str(values))}"
            raise InputError(f"{'/'.join(self.option_strings)} is given twice ({both}). It takes one value.")
        setattr(namespace, self.dest, values)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("action", None, _Once)  # an option that may be repeated says action="append"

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
        ("beats", "list every chapter and beat with its sentences, and mark those that will play"),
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
        help="a table (CSV, TSV, text, XLSX, XLS, ODS) or a lesson file (.toml); default: scenes/data.py",
    )
    group = command.add_argument_group("data")
    add = group.add_argument
    add("--points", metavar='"X,Y …"', help='the data in place of INPUT, such as "1,1 2,3 3,2"')
    add("--x", metavar="COLUMN", help="the column of x, by name or by number from 1")
    add("--y", metavar="COLUMN", help="the column of y")
    add("--sheet", help="a workbook's sheet, by name or by number from 1")
    add("--encoding", help="the text encoding, such as utf-8, cp932 or cp1252")
    add("--delimiter", metavar="comma|semicolon|tab|space|bar", help="what separates the columns")
    add("--decimal", metavar="point|comma", help="the decimal mark, where 1,234 could be read either way")
    add("--date-order", metavar="dmy|mdy|ymd", help="where 01/02/2024 could be read either way")
    add("--rows", metavar="2-40,45", help="only these rows are points, numbered as an editor shows them")
    add("--missing", action="append", metavar="CODE", help='a code for "no value", such as -999, or none; repeatable')
    add = group.add_mutually_exclusive_group().add_argument
    add("--header", action="store_true", default=None, help="the first row of numbers is the headings")
    add("--no-header", dest="header", action="store_false", default=None, help="the first row of numbers is a point")


def _add_content_options(command: argparse.ArgumentParser, name: str) -> None:
    add = command.add_argument_group("content").add_argument
    degree = "of the polynomial (default: 1)" if name == "fit" else "of the curve in chapter 7 (default: 2)"
    add("--degree", metavar="N", help=f"the degree {degree}")
    add("--title", metavar="TEXT", help="the film's title")
    add("--x-label", metavar="TEXT", help="default: the column's name")
    add("--y-label", metavar="TEXT", help="default: the column's name")
    add("--lang", metavar="en|ja", help="default: en")
    add("--theme", metavar="dark|light", help="default: dark")
    add("--chapters", metavar="ID,…", help=f"only these, in this order, out of: {', '.join(CHAPTERS)}")
    add("--beats", metavar="ID,…", help="only these, in this order, from any chapters; `lsq-video beats` lists them")
    add("--skip", metavar="ID,…", help="chapters or beats to leave out")
    add("--scenes", action="append", metavar="FILE.py", help="your own Manim scenes, as more chapters; repeatable")


def _add_output_options(command: argparse.ArgumentParser, name: str) -> None:
    group = command.add_argument_group("output")

    def add(*flags: str, used_by: str, help: str, **how: str) -> None:
        # Every command accepts every option, so that one word turns `render …` into `check …` or `fit …`.
        shown = help if name in used_by.split() else argparse.SUPPRESS
        group.add_argument(*flags, default=None, help=shown, **how)  # type: ignore[arg-type]

    sizes = "from 480p to 4K (default: 1920×1080 at 30 fps)"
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
    add("-j", "--jobs", metavar="N", used_by="render check beats", help="worker processes")
    add("--json", action="store_true", used_by="fit check beats", help="machine-readable output")
