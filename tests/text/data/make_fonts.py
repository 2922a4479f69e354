"""Writes the small fonts beside this file. It needs fontTools; the tests need only the fonts.

Each has 1000 units to the em, and a line that reaches 800 above the baseline and 200 below.
"""

import struct
import zlib
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.TupleVariation import TupleVariation

HERE = Path(__file__).parent
RED, GREEN, BLUE, CLEAR = b"\xff\0\0\xff", b"\0\xff\0\xff", b"\0\0\xff\xff", b"\0\0\0\0"
EMOJI = {0x20: "space", 0x200D: "joiner", 0x2764: "heart", 0x1F469: "woman", 0x1F680: "rocket"}
EMOJI_GLYPHS = [".notdef", "space", "joiner", "heart", "woman", "rocket", "astronaut"]


def box(left: int = 0, bottom: int = 0, right: int = 0, top: int = 0) -> Glyph:
    pen = TTGlyphPen(None)
    if right > left:
        pen.moveTo((left, bottom))
        for corner in (left, top), (right, top), (right, bottom):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def start(name: str, glyphs: dict[str, Glyph], characters: dict[int, str], advance: int) -> FontBuilder:
    font = FontBuilder(1000)
    font.updateHead(created=0, modified=0)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(characters)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({key: (advance, getattr(glyph, "xMin", 0)) for key, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": name, "styleName": "Regular"})
    font.setupPost()
    return font


def variable() -> None:
    """Its bar is 100 wide at weight 100, 200 at 400 and 700 at 900, and advances by 100 more. Width 200 adds 300."""
    font = start("Bars", {".notdef": box(), "bar": box(0, 0, 200, 800)}, {ord("|"): "bar"}, 300)
    font.setupFvar(
        [("wght", 100, 400, 900, "Weight"), ("wdth", 100, 100, 200, "Width")],
        [
            {"stylename": "Semi Bold", "location": {"wght": 600, "wdth": 100}},
            {"stylename": "Wide", "location": {"wght": 400, "wdth": 200}},
        ],
    )

    def widen(axis: str, peak: int, by: int) -> TupleVariation:
        # The four corners come first, and the second of the four phantom points is the advance.
        deltas = [(x, 0) for x in (0, 0, by, by, 0, by, 0, 0)]
        return TupleVariation({axis: (min(peak, 0), peak, max(peak, 0))}, deltas)

    font.setupGvar({"bar": [widen("wght", -1, -100), widen("wght", 1, 500), widen("wdth", 1, 300)]})
    font.save(HERE / "variable.ttf")


def emoji(name: str, layers: dict[str, Glyph]) -> FontBuilder:
    font = start(name, {key: box() for key in EMOJI_GLYPHS} | layers, EMOJI, 1000)
    font.addOpenTypeFeatures("feature ccmp { sub woman joiner rocket by astronaut; } ccmp;")
    return font


def layered(version: int) -> None:
    """Each picture fills the em. The woman is red, with a blue right half; the rocket's is in the text's colour."""
    font = emoji("Layers", {"whole": box(0, -200, 1000, 800), "half": box(500, -200, 1000, 800)})
    font.setupCPAL([[(1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1)]])
    if version == 0:
        woman, rocket = [("whole", 0), ("half", 2)], [("whole", 2), ("half", 0xFFFF)]
        font.setupCOLR({"heart": [("whole", 0)], "woman": woman, "rocket": rocket, "astronaut": [("whole", 1)]})
    else:
        solid = {"Format": 2, "PaletteIndex": 0, "Alpha": 1}
        font.setupCOLR({"heart": [("whole", 0)], "woman": {"Format": 10, "Glyph": "whole", "Paint": solid}})
    font.save(HERE / f"colr{version}.ttf")


def png(left: bytes, right: bytes) -> bytes:
    def chunk(tag: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + tag + body + struct.pack(">I", zlib.crc32(tag + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 20, 20, 8, 6, 0, 0, 0))
    rows = (b"\0" + left * 10 + right * 10) * 20
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def pictures() -> None:
    """The same emoji as PNG pictures of 20 pixels, with no outlines. The rocket's right half is clear."""
    font = emoji("Pictures", {})
    data = struct.pack(">HH", 3, 0)
    offsets = [0]
    for picture in png(RED, RED), png(RED, BLUE), png(BLUE, CLEAR), png(GREEN, GREEN):
        data += struct.pack(">BBbbBI", 20, 20, 0, 16, 20, len(picture)) + picture
        offsets.append(len(data) - 4)
    # One run, of glyphs 3 to 6, in index format 1 and image format 17.
    index = struct.pack(">HHI", 3, 6, 8) + struct.pack(">HHI5I", 1, 17, 4, *offsets)
    line = struct.pack(">bbB9x", 16, -4, 20)
    strike = struct.pack(">4I", 56, len(index), 1, 0) + line + line + struct.pack(">HHBBBb", 3, 6, 20, 20, 32, 1)
    for tag, content in ("CBDT", data), ("CBLC", struct.pack(">HHI", 3, 0, 1) + strike + index):
        font.font[tag] = DefaultTable(tag)
        font.font[tag].data = content
    font.font["maxp"].tableVersion = 0x5000
    del font.font["glyf"], font.font["loca"]
    font.save(HERE / "cbdt.ttf")


if __name__ == "__main__":
    variable()
    layered(0)
    layered(1)
    pictures()
