"""What python-pptx has no call for, or gets wrong, in the presentation as a whole."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from uuid import NAMESPACE_OID, uuid5
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from lxml import etree
from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml.ns import qn
from pptx.presentation import Presentation
from pptx.slide import Slide
from pptx.util import Emu

from scenes.kit.drawing.theme import Role, Theme

_POWERPOINT_2010 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
_SECTIONS_EXTENSION = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"
_COLOUR_SCHEME: dict[str, Role] = {
    "tx1": "ink",
    "bg1": "background",
    "tx2": "muted",
    "bg2": "card",
    "accent1": "model",
    "accent2": "data",
    "accent3": "plane",
    "accent4": "residual",
    "accent5": "mean",
    "accent6": "rule",
    "hlink": "model",
    "folHlink": "mean",
}


def widen(deck: Presentation, width: Emu, height: Emu) -> None:
    """Resize the 4:3 template, and remove all that still describes it as it was."""
    stretch = width / (deck.slide_width or width)
    for shape in deck.slide_master.placeholders:
        shape.left, shape.width = round(shape.left * stretch), round(shape.width * stretch)
    deck.slide_width, deck.slide_height = width, height
    del deck.element.find(qn("p:sldSz")).attrib["type"]
    _reshape_slide_in_notes(deck, height / width)
    package = deck.part.package
    summary = package.part_related_by(RELATIONSHIP_TYPE.EXTENDED_PROPERTIES)
    summary.blob = summary.blob.replace(b"On-screen Show (4:3)", b"Widescreen")
    thumbnail = package.part_related_by(RELATIONSHIP_TYPE.THUMBNAIL)
    package.drop_rel(package.relate_to(thumbnail, RELATIONSHIP_TYPE.THUMBNAIL))


def _reshape_slide_in_notes(deck: Presentation, slope: float) -> None:
    """As wide as the notes under it."""
    master = deck.notes_master.element
    slide, notes = (master.xpath(f".//p:sp[.//p:ph/@type='{kind}']")[0] for kind in ("sldImg", "body"))
    height = round(notes.cx * slope)
    slide.x, slide.y, slide.cx, slide.cy = notes.x, slide.y + slide.cy - height, notes.cx, height


def set_colours(deck: Presentation, theme: Theme) -> None:
    """Whatever a teacher adds to a slide takes these too. The notes pages keep their own, for paper."""
    slots = deck.slide_master.element.find(qn("p:clrMap")).attrib
    if sum(theme.rgba("background")) < sum(theme.rgba("ink")):
        # Table styles count on dk1 being the dark one, so a dark theme swaps the names and not the colours.
        slots.update({"bg1": "dk1", "tx1": "lt1", "bg2": "dk2", "tx2": "lt2"})
    part = deck.slide_master.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    root = etree.fromstring(part.blob)
    scheme = root.find(f".//{qn('a:clrScheme')}")
    for name, role in _COLOUR_SCHEME.items():
        colour = etree.Element(qn("a:srgbClr"), val=getattr(theme, role).removeprefix("#"))
        scheme.find(qn(f"a:{slots[name]}"))[:] = [colour]
    part.blob = etree.tostring(root, encoding="UTF-8", standalone=True)


def set_language(deck: Presentation, language: str) -> None:
    """Screen readers, spelling and the choice of a CJK font go by it. The masters' prompts stay English."""
    for default in deck.element.xpath("p:defaultTextStyle//a:defRPr[@lang]"):
        default.set("lang", language)
    for slide in deck.slides:
        for page in (slide, slide.notes_slide):
            for run in page.element.xpath(".//a:r"):
                run.get_or_add_rPr().set("lang", language)


def list_notes_master(deck: Presentation) -> None:
    """Keynote is reported to refuse a deck whose notes master is not listed."""
    relation = deck.part.relate_to(deck.notes_master.part, RELATIONSHIP_TYPE.NOTES_MASTER)
    listing = etree.Element(qn("p:notesMasterIdLst"))
    etree.SubElement(listing, qn("p:notesMasterId"), {qn("r:id"): relation})
    deck.element.find(qn("p:sldMasterIdLst")).addnext(listing)


def add_sections(deck: Presentation, sections: Mapping[str, Sequence[Slide]]) -> None:
    def add(parent: etree._Element, tag: str, **attributes: str) -> etree._Element:
        return etree.SubElement(parent, f"{{{_POWERPOINT_2010}}}{tag}", attributes, {"p14": _POWERPOINT_2010})

    extensions = etree.SubElement(deck.element, qn("p:extLst"))
    listing = add(etree.SubElement(extensions, qn("p:ext"), uri=_SECTIONS_EXTENSION), "sectionLst")
    for name, slides in sections.items():
        guid = f"{{{uuid5(NAMESPACE_OID, name)}}}".upper()
        members = add(add(listing, "section", name=name, id=guid), "sldIdLst")
        for slide in slides:
            add(members, "sldId", id=str(slide.slide_id))


def save(deck: Presentation, target: Path) -> None:
    """Save, and use up, the deck. Clips and pictures are stored as they are: deflating them gains little."""
    media = {}
    for part in deck.part.package.iter_parts():
        if part.partname.startswith("/ppt/media/"):
            media[part.partname.membername], part.blob = part.blob, b""
    hollow = BytesIO()
    deck.save(hollow)
    with ZipFile(hollow) as source, ZipFile(target, "w") as whole:
        for name in source.namelist():
            if name in media:
                whole.writestr(name, media[name], ZIP_STORED)
            else:
                whole.writestr(name, source.read(name), ZIP_DEFLATED)
