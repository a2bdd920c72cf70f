"""The HTML deck, moved away from the rest of the output and driven in a real browser."""

import shutil
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect, sync_playwright

from lsq_video.lecture.deck import write_deck
from scenes.kit.drawing.theme import THEMES

CENTRE, TOP = (200, 120), (200, 10)
AT_REST = """name => {
  const [layer, ...others] = document.getElementById("stage").children;
  return layer && !others.length && layer.src.endsWith(name) && (layer.ended ?? true);
}"""
COUNT_EMPTY_FRAMES = """() => {
  const shows = (layer) => layer.readyState >= layer.HAVE_CURRENT_DATA || layer.naturalWidth > 0;
  window.emptyFrames = 0;
  (function look() {
    if (![...document.getElementById("stage").children].some(shows)) emptyFrames++;
    requestAnimationFrame(look);
  })();
}"""
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser(program):
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_deck(browser, folder, tmp_path):
    context = browser.new_context(viewport={"width": 400, "height": 300}, offline=True)
    page, errors, requests = context.new_page(), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    stick = tmp_path / "USB stick"

    def open_(film, address=""):
        write_deck(film, folder)
        shutil.move(folder / "slides", stick)
        page.goto((stick / "index.html").as_uri() + address)
        return page

    yield open_
    context.close()
    assert errors == []
    assert all(url.startswith(stick.as_uri()) for url in requests)


def rests_on(page, name):
    page.wait_for_function(AT_REST, arg=name)


def pixel(page, place):
    return Image.open(BytesIO(page.screenshot())).convert("RGB").getpixel(place)


def test_keys_go_forward_and_back_and_the_stage_is_never_empty(film, open_deck, colours):
    page = open_deck(film)
    rests_on(page, "opening.mp4")
    page.evaluate(COUNT_EMPTY_FRAMES)
    steps = [
        ("ArrowRight", "miss.mp4"),
        ("Space", "floor.mp4"),
        ("PageUp", "miss.png"),
        ("End", "touch.png"),
        ("ArrowRight", "touch.png"),
        ("ArrowLeft", "floor.png"),
        ("PageDown", "touch.mp4"),
    ]
    for key, name in steps:
        page.keyboard.press(key)
        rests_on(page, name)
        assert pixel(page, CENTRE) == pytest.approx(colours[name[:-4]][1], abs=12)
    assert page.evaluate("emptyFrames") == 0


def test_a_burst_of_keys_ends_on_the_right_slide(film, open_deck):
    page = open_deck(film)
    for key in ["ArrowRight"] * 3 + ["ArrowLeft"] * 3 + ["ArrowRight"] * 2:
        page.keyboard.press(key)
    rests_on(page, "floor.mp4")
    assert page.url.endswith("#floor")


def test_a_four_by_three_screen_is_letterboxed_and_can_be_blanked(film, open_deck):
    page = open_deck(film, "#touch")
    page.keyboard.press("ArrowLeft")
    rests_on(page, "floor.png")
    assert pixel(page, TOP) == ImageColor.getrgb(THEMES["dark"].background)
    assert pixel(page, (1, 120)) == pixel(page, CENTRE) != pixel(page, TOP)
    page.keyboard.press(".")
    assert pixel(page, CENTRE) == (0, 0, 0)


def test_the_notes_and_the_menu_show_markup_as_text(film, open_deck):
    page = open_deck(film)
    assert page.title() == film.title
    page.keyboard.press("n")
    expect(page.locator("#notes p")).to_be_visible()
    expect(page.locator("#notes p")).to_have_text(film.beats[0].text)
    page.keyboard.press("m")
    expect(page.locator("#menu h1")).to_have_text(film.title)
    assert page.locator("b").count() == 0
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#notes p")).to_have_text("液体温度 rises.")
    page.keyboard.press("Space")
    expect(page.locator("#counter")).to_have_text("4 / 4")


def test_sound_is_off_until_it_is_switched_on(film, open_deck):
    page = open_deck(film)
    rests_on(page, "opening.mp4")
    assert page.evaluate("narration.played.length") == 0
    page.keyboard.press("s")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("narration.src.endsWith('miss.m4a') && narration.played.length > 0")
    page.keyboard.press("s")
    assert page.evaluate("narration.paused")


def test_a_silent_film_has_no_sound_switch_and_f_fills_the_screen(film, open_deck):
    page = open_deck(replace(film, voiced=False))
    expect(page.locator("#toggle-sound")).to_be_hidden()
    page.keyboard.press("f")
    page.wait_for_function("document.fullscreenElement !== null")


def test_a_clip_that_cannot_be_played_gives_way_to_its_still(film, folder, open_deck):
    (folder / film.clip_file("opening")).write_bytes(b"not a video")
    rests_on(open_deck(film), "opening.png")
