import pytest

from lsq_video.errors import InputError
from lsq_video.render.cache import clear, location, open_cache
from lsq_video.render.keys import key

ONE, TWO, THREE = (key("test", number) for number in range(3))


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LSQ_VIDEO_CACHE", str(tmp_path))


def store(cache, name, content=b"x" * 400_000):
    draft = cache.new_draft()
    (draft / "part").mkdir()
    (draft / "part/file").write_bytes(content)
    return cache.store(name, draft)


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "part/file").write_bytes(b"gooe"),
        lambda folder: (folder / "part/file").write_bytes(b""),
        lambda folder: (folder / "part/file").unlink(),
        lambda folder: (folder / ".checksums").write_bytes(b"\xff{"),
        lambda folder: (folder / ".checksums").unlink(),
    ],
)
def test_a_damaged_entry_is_a_miss_and_can_be_stored_again(damage):
    with open_cache() as cache:
        entry = store(cache, ONE, b"good")
        assert cache.fetch(ONE) == entry
        damage(entry.folder)
        assert cache.fetch(ONE) is None
        store(cache, ONE, b"good")
        assert (cache.fetch(ONE).folder / "part/file").read_bytes() == b"good"


def test_the_first_of_two_renders_to_finish_an_entry_keeps_it():
    with open_cache() as first, open_cache() as second:
        entry = store(first, ONE, b"first")
        assert store(second, ONE, b"second") == entry
        assert (entry.folder / "part/file").read_bytes() == b"first"


def test_past_the_bound_the_least_recently_used_go(monkeypatch):
    monkeypatch.setenv("LSQ_VIDEO_CACHE_MB", "1")
    with open_cache() as cache:
        for name in (ONE, TWO, THREE):
            store(cache, name)
        cache.fetch(ONE)
    with open_cache() as cache:
        assert [bool(cache.fetch(name)) for name in (ONE, TWO, THREE)] == [True, False, True]


def test_clearing_spares_what_a_running_render_uses():
    with open_cache() as cache:
        store(cache, ONE)
        store(cache, TWO)
    with open_cache() as cache:
        cache.fetch(ONE)
        draft = cache.new_draft()
        clear()
        assert cache.fetch(ONE) and draft.exists() and not cache.fetch(TWO)


def test_clearing_deletes_only_our_files_and_counts_them(tmp_path):
    assert clear() == 0
    with open_cache() as cache:
        entry = store(cache, ONE)
    strangers = [tmp_path / "notes.txt", location() / "entries/notes.txt", location() / "scratch/notes.txt"]
    for stranger in strangers:
        stranger.write_text("mine")
    assert 400_000 <= clear() < 401_000
    assert not entry.folder.exists()
    assert all(stranger.exists() for stranger in strangers)


def test_an_unreadable_bound_is_named(monkeypatch):
    monkeypatch.setenv("LSQ_VIDEO_CACHE_MB", "2 GB")
    with pytest.raises(InputError, match="LSQ_VIDEO_CACHE_MB"), open_cache():
        pass
