"""Which part may import which, read from the source so that imports inside functions count too."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[2]
OURS = {"lsq_math", "scenes", "lsq_video"}


def imported_by(path):
    names = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Import():
                names.update(alias.name for alias in node.names)
            case ast.ImportFrom(module=name, level=0):
                names.add(name)
            case ast.Call(func=ast.Name("import_module") | ast.Attribute(attr="import_module")):
                if isinstance(node.args[0], ast.Constant):
                    names.add(node.args[0].value)
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names


IMPORTS = {
    path.relative_to(ROOT).as_posix(): imported_by(path) for package in OURS for path in (ROOT / package).rglob("*.py")
}


def imports_under(folder):
    return {name for path, names in IMPORTS.items() if path.startswith(folder) for name in names}


def importers_of(name):
    return {path for path, names in IMPORTS.items() if name in names}


def distribution(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_the_maths_needs_only_numpy():
    assert imports_under("lsq_math/") <= {"lsq_math", "numpy"}


def test_scenes_use_the_maths_and_know_nothing_of_the_tool():
    assert imports_under("scenes/") & OURS == {"scenes", "lsq_math"}


def test_the_film_needs_only_the_kits_one_import():
    film = [path for pattern in ("*.py", "casts/*.py", "figures/*.py") for path in (ROOT / "scenes").glob(pattern)]
    assert len(film) > 20
    assert [path.name for path in film if "scenes.kit." in path.read_text(encoding="utf-8")] == []


def test_one_module_calls_typst():
    assert importers_of("typst") == {"scenes/kit/type/typst.py"}


def test_within_the_tool_only_the_engine_touches_manim():
    folders = {path.split("/")[1] for path in importers_of("manim") if path.startswith("lsq_video/")}
    assert folders == {"engine"}


def test_every_library_that_the_source_imports_is_declared_and_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    declared = set(map(distribution, project["dependencies"] + extras["voice-en"] + extras["voice-ja"]))
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pinned = {distribution(line) for line in pins if "==" in line}
    assert declared | set(map(distribution, extras["dev"])) <= pinned

    providers = packages_distributions()  # lacks a voice engine that could not be installed
    libraries = (imports_under("") - OURS) & providers.keys()
    assert "manim" in libraries
    assert [name for name in libraries if declared.isdisjoint(map(distribution, providers[name]))] == []
