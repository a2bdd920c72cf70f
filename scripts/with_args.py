"""Runs a command with make's DATA and ARGS in place of the words {DATA} and {ARGS}.

DATA is one path. ARGS is split at spaces and quotes as a shell would split it. In both, only a
leading ~/ is expanded.
"""

import os
import shlex
import sys


def from_home(word: str) -> str:
    return os.path.expanduser(word) if word.startswith("~/") else word


def main(command: list[str]) -> None:
    data, args = os.environ.pop("MAKE_DATA", ""), os.environ.pop("MAKE_ARGS", "")
    if data.startswith("-"):
        data = f"./{data}"  # a file, not an option
    try:
        fillings = {"{DATA}": [data] if data else [], "{ARGS}": shlex.split(args)}
    except ValueError as error:
        print(f"ARGS: {str(error).lower()}. Close the quote, or put a backslash before it.", file=sys.stderr)
        sys.exit(2)
    words = [from_home(word) for slot in command for word in fillings.get(slot, [slot])]
    os.execv(words[0], words)


if __name__ == "__main__":
    main(sys.argv[1:])
