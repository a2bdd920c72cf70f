"""slides.pptx: a slide for each beat, whose clip starts by itself and rests on its last frame."""

from __future__ import annotations

from importlib.resources import files
from io import BytesIO
from pathlib import Path
from string import Template

import av
import pptx
from PIL import Image
from pptx.oxml import parse_xml
from pptx.presentation import Presentation
from pptx.slide import Slide
from pptx.util import Emu

from lsq_video.lecture.film import Film
from lsq_video.lecture.pptx_package import add_sections, list_notes_master, save, set_colours, set_language, widen
from lsq_video.lecture.wording import one_line
from scenes.kit.drawing.theme import THEMES
from scenes.script.timeline import Beat

_HEIGHT = Emu(6_858_000)  # PowerPoint's own 7.5 inches


def write_pptx(film: Film, folder: Path) -> None:
    deck = _empty_deck(film)
    sections = {}
    for chapter in film.chapters:
        opening = _first_frame(folder / film.clip_file(chapter.beats[0].id))
        stills = [(folder / film.still_file(beat.id)).read_bytes() for beat in chapter.beats]
        sections[film.chapter_heading(chapter)] = [
            _add_slide(deck, film, beat, folder / film.clip_file(beat.id), first, last)
            for beat, first, last in zip(chapter.beats, [opening, *stills[:-1]], stills, strict=True)
        ]
    add_sections(deck, sections)
    list_notes_master(deck)
    set_language(deck, film.language)
    save(deck, folder / "slides.pptx")


def _width(film: Film) -> Emu:
    return Emu(round(_HEIGHT * film.width / film.height))


def _empty_deck(film: Film) -> Presentation:
    deck = pptx.Presentation()
    for layout in list(deck.slide_layouts):
        if layout.name != "Title Only":
            deck.slide_layouts.remove(layout)
    widen(deck, _width(film), _HEIGHT)
    set_colours(deck, THEMES[film.theme])
    about = deck.core_properties
    about.title, about.language = one_line(film.title), film.language
    about.comments = about.last_modified_by = ""
    return deck


def _add_slide(deck: Presentation, film: Film, beat: Beat, clip: Path, first: bytes, last: bytes) -> Slide:
    """The clip's poster is its first frame, so nothing flashes before it starts.

    The still lies on top for the editor, thumbnails and print. In the show it is hidden until the clip ends.
    """
    slide: Slide = deck.slides.add_slide(deck.slide_layouts[0])
    title, notes = slide.shapes.title, slide.notes_slide.notes_text_frame
    assert title is not None and notes is not None
    title.text = one_line(beat.headline)  # under the picture, for the outline and navigation
    notes.text = one_line(beat.text)
    whole = Emu(0), Emu(0), _width(film), _HEIGHT
    movie = slide.shapes.add_movie(str(clip), *whole, BytesIO(first), mime_type="video/mp4")
    still = slide.shapes.add_picture(BytesIO(last), *whole)
    still.element.xpath(".//p:cNvPr")[0].set("descr", one_line(beat.headline))

    # python-pptx writes a timing that waits for a click on the clip.
    timing = Template((files(__package__) / "templates" / "timing.xml").read_text(encoding="utf-8"))
    milliseconds = round(1000 * beat.frames / film.fps)
    automatic = timing.substitute(clip=movie.shape_id, still=still.shape_id, milliseconds=milliseconds)
    slide.element.replace(slide.element.xpath("p:timing")[0], parse_xml(automatic))
    return slide


def _first_frame(clip: Path) -> bytes:
    picture = BytesIO()
    with av.open(clip) as source:
        frame = next(source.decode(video=0))
    Image.fromarray(frame.to_ndarray(format="rgb24", src_colorspace="ITU709")).save(picture, "PNG", compress_level=1)
    return picture.getvalue()
