"""Every words file against the English one."""

import tomllib
from collections import Counter

import pytest

from scenes.script.template import condition, placeholders, symbols_in
from scenes.script.words import WORDS_FOLDER, languages

SETTINGS = {"language", "numbers", "readings", "symbols"}


def load(language):
    return tomllib.loads((WORDS_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))


def templates(table, path=()):
    """Each key's path, with its templates."""
    for key, value in table.items():
        if not isinstance(value, dict):
            yield (*path, key), [value] if isinstance(value, str) else value
        elif path or key not in SETTINGS:
            yield from templates(value, (*path, key))


def outline(language):
    return {
        path: [(condition(template), placeholders(template)) for template in listed]
        for path, listed in templates(load(language))
    }


def test_english_and_japanese_are_there():
    assert {"en", "ja"} <= set(languages())


@pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))
def test_keys_conditions_counts_and_placeholders_are_in_step(language):
    assert outline(language) == outline("en")
    for table in SETTINGS - {"readings"}:
        assert load(language)[table].keys() == load("en")[table].keys()


@pytest.mark.parametrize("language", languages())
def test_every_symbol_has_a_reading(language):
    tables = load(language)
    used = {symbol for _, listed in templates(tables) for text in listed for symbol in symbols_in(text)}
    assert used - tables["symbols"].keys() == set()


def test_beat_ids_are_unique_across_the_film():
    beats = Counter(path[1] for path, _ in templates(load("en")) if path[2:] == ("headline",))
    assert [beat for beat, count in beats.items() if count > 1] == []
