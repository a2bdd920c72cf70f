"""Prints pip constraints that hold each dependency in pyproject.toml at its lower bound."""

import re
import sys
import tomllib
from pathlib import Path

_BOUNDED = re.compile(r"(?P<name>[\w.-]+)(\[.*\])?>=(?P<version>[\w.]+)[^;]*(?P<marker>;.*)?")


def main() -> None:
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for requirement in group:
            if bound := _BOUNDED.fullmatch(requirement):
                print(bound.expand(r"\g<name>==\g<version>\g<marker>"))
            elif not requirement.startswith(project["name"]):
                sys.exit(f"{requirement} has no lower bound in pyproject.toml")


if __name__ == "__main__":
    main()
