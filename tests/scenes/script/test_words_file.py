"""Words files as users edit them."""

import pickle

import pytest

from scenes.script import words
from scenes.script.errors import WordsError
from scenes.script.words import Script

BEAT = '\n[demo.touch]\nheadline = "Touch"\n'


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        (BEAT + 'say = "It is {slope}."', "[demo.touch] say: unknown placeholder {slope}. Choose from: {a}."),
        (BEAT + 'say = "It is {a:.2f}."', "unknown placeholder {a:.2f}"),
        (BEAT + 'say = "[!exakt] No."', "unknown fact [!exakt]. Choose from: [exact]."),
        (BEAT + 'say = "[exact] It is `zz`."', "unknown symbol `zz`. Choose from: a, b"),
        (BEAT + "say = 3", "say: must be a sentence"),
        (BEAT + 'say = "open', "not valid TOML"),
        (BEAT, "[demo.touch] say: is missing"),
        pytest.param(BEAT + f'say = "{"a" * 501}"', "[demo.touch] say: has a sentence of 501 characters", id="long"),
        pytest.param(BEAT + f"say = {['Yes.'] * 21}", "say: has 21 sentences, and the limit is 20.", id="many"),
        ("\n[demo]", "[demo.touch] is missing"),
        ("", "[demo] is missing"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, monkeypatch, ending, message):
    english = (words.WORDS_FOLDER / "en.toml").read_text(encoding="utf-8")
    (tmp_path / "xx.toml").write_text(english + ending, encoding="utf-8")
    monkeypatch.setattr(words, "WORDS_FOLDER", tmp_path)
    with pytest.raises(WordsError) as caught:
        Script("xx").say("demo", "touch", {"a": 2, "exact": False})
    said = str(pickle.loads(pickle.dumps(caught.value)))  # as it comes from a worker
    assert "xx.toml" in said
    assert message in said


def test_a_missing_label_is_named():
    with pytest.raises(WordsError, match=r"en.toml, \[labels\] absent: is missing"):
        Script("en").label("absent")
