from dataclasses import replace
from io import BytesIO
from zipfile import ZIP_STORED, ZipFile

import pptx
import pytest
from lxml import etree
from PIL import Image
from pptx.opc.constants import RELATIONSHIP_TYPE

from lsq_video.lecture.pptx import write_pptx
from scenes.kit.drawing.theme import THEMES


@pytest.fixture
def deck(film, folder):
    write_pptx(film, folder)
    return pptx.Presentation(folder / "slides.pptx")


def related(slide, path):
    (relation,) = slide.element.xpath(path)
    return slide.part.related_part(relation)


def colour(part):
    return Image.open(BytesIO(part.blob)).getpixel((80, 45))


def test_each_beat_is_a_slide_with_its_clip_and_its_words(film, folder, deck):
    assert deck.core_properties.title == film.title
    for beat, slide in zip(film.beats, deck.slides, strict=True):
        clip = related(slide, ".//a:videoFile/@r:link")
        assert (clip.content_type, clip.blob) == ("video/mp4", (folder / film.clip_file(beat.id)).read_bytes())
        assert slide.shapes.title.text == beat.headline
        assert slide.notes_slide.notes_text_frame.text == beat.text


def test_the_poster_is_the_first_frame_and_the_still_lies_on_top(film, deck, colours):
    for beat, slide in zip(film.beats, deck.slides, strict=True):
        poster, still = (colour(related(slide, f"(.//a:blip)[{n}]/@r:embed")) for n in (1, 2))
        assert poster == pytest.approx(colours[beat.id][0], abs=3)
        assert still == colours[beat.id][1]


def test_the_clip_starts_by_itself_and_the_still_appears_at_its_end(deck):
    for slide in deck.slides:
        _, movie, still = slide.shapes
        find = slide.element.xpath
        assert find(".//p:video//p:cond/@delay") == ["0"]
        assert find(".//p:cTn[@presetClass]/@nodeType") == ["afterEffect", "afterEffect"]
        assert find(".//p:cmd[@cmd='playFrom(0.0)']//@spid") == [str(movie.shape_id)]
        assert find(".//p:cTn[p:stCondLst/p:cond/@delay='1500']//p:set//@spid") == [str(still.shape_id)]


def test_the_notes_master_is_listed_where_the_schema_wants_it(deck):
    (relation,) = deck.element.xpath("p:sldMasterIdLst/following-sibling::*[1]/p:notesMasterId/@r:id")
    assert deck.part.related_part(relation) is deck.notes_master.part


def test_the_deck_is_wide_and_nothing_calls_it_four_by_three(folder, deck):
    assert deck.slide_width * 9 == deck.slide_height * 16
    with ZipFile(folder / "slides.pptx") as package:
        assert b"screen4x3" not in package.read("ppt/presentation.xml")
        assert b"4:3" not in package.read("docProps/app.xml")


def test_a_notes_page_shows_the_slide_in_its_own_shape(deck):
    for slide in deck.slides:
        picture, notes, _ = slide.notes_slide.placeholders
        assert picture.width * 9 == picture.height * 16
        assert (picture.left, picture.width) == (notes.left, notes.width)
        assert 0 < picture.top < notes.top - picture.height


def master_colour(master, path):
    """Follows a colour's name through the master's map to its theme."""
    (name,) = master.element.xpath(f"{path}//a:schemeClr/@val")
    (slot,) = master.element.xpath(f"p:clrMap/@{name}")
    theme = etree.fromstring(master.part.part_related_by(RELATIONSHIP_TYPE.THEME).blob)
    (entry,) = theme.find(f".//{{*}}{slot}")
    return "#" + entry.get("lastClr", entry.get("val"))


@pytest.mark.parametrize("theme", THEMES)
def test_the_master_follows_the_theme_and_the_notes_print_black_on_white(film, folder, theme):
    write_pptx(replace(film, theme=theme), folder)
    deck = pptx.Presentation(folder / "slides.pptx")
    assert master_colour(deck.slide_master, ".//p:bg") == THEMES[theme].background
    for style in ("title", "body", "other"):
        assert master_colour(deck.slide_master, f".//p:{style}Style/a:lvl1pPr") == THEMES[theme].ink
    assert deck.slide_master.element.xpath("p:clrMap/@bg1") == [{"dark": "dk1", "light": "lt1"}[theme]]
    assert [layout.element.xpath(".//a:solidFill") for layout in deck.slide_layouts] == [[]]
    assert master_colour(deck.notes_master, ".//p:bg") == "#FFFFFF"
    assert master_colour(deck.notes_master, ".//p:notesStyle/a:lvl1pPr") == "#000000"


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_run_has_its_language(film, folder, language):
    write_pptx(replace(film, language=language), folder)
    deck = pptx.Presentation(folder / "slides.pptx")
    assert deck.element.xpath(".//@lang") == [language]
    for slide in deck.slides:
        for page in (slide, slide.notes_slide):
            assert {run.find("{*}rPr").get("lang") for run in page.element.xpath(".//a:r")} == {language}
    for template in (deck.slide_master, deck.notes_master, *deck.slide_layouts):
        assert template.element.xpath(".//a:r[not(a:rPr/@lang)]") == []


def test_chapters_are_sections(deck):
    sections = deck.element.xpath("//*[local-name()='section']")
    ids = [str(slide.slide_id) for slide in deck.slides]
    assert {section.get("name"): [member.get("id") for member in section[0]] for section in sections} == {
        "1. Three points": ids[:2],
        "4. The plane H": ids[2:],
    }


def test_media_are_not_compressed_again(folder, deck):
    with ZipFile(folder / "slides.pptx") as package:
        assert {entry.compress_type for entry in package.infolist() if "/media/" in entry.filename} == {ZIP_STORED}


def test_a_title_with_control_characters_still_makes_a_deck(film, folder):
    write_pptx(replace(film, title="a\x07\nb"), folder)
    assert pptx.Presentation(folder / "slides.pptx").core_properties.title == "a b"
