"""Cuts fonts down to what a puzzle book needs. See README.md in this folder."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
IN_INTER = subset.parse_unicodes(
    "20-7E,A0-17F,18F,1A0-1A1,1AF-1B0,218-21B,259,2BC,300-308,30A-30C,327-328,1E9E,"  # Latin
    "384-3CE,400-45F,490-491,"  # Greek and Cyrillic
    "2010-2015,2018-201E,2020-2022,2026,2032-2033,2039-203A,20AC,2116-2117,2122,2190-2193,2212,"  # punctuation
    "2260,2264-2265,2600,2605-2606,2661,2665,2713,2764"  # signs, stars and hearts
)
FOR_JAPANESE_TITLES = subset.parse_unicodes(
    "3000-3003,3005,3007-3011,301C,3041-3093,309D-309E,30A1-30F6,30FB-30FE,"  # kana and punctuation
    "FF01,FF06,FF08-FF09,FF0C,FF0E-FF1A,FF1F,FF5E"  # wide signs and digits
) + list(map(ord, "集練習毎日月年号巻編門算脳"))


def cut_down(font: TTFont, characters: set[int]) -> TTFont:
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=[0, 1, 2, 4, 6, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "STAT", "BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    return font


def cut_inter(source: Path, target: Path) -> None:
    font = cut_down(TTFont(source, recalcTimestamp=False), set(IN_INTER))

    # TrueType outlines, which every PDF reader and printer takes.
    glyphs = {}
    for name, outline in font.getGlyphSet().items():
        pen = TTGlyphPen(None)
        outline.draw(Cu2QuPen(pen, max_err=2, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], glyph.xMin) for name, glyph in glyphs.items()})
    builder.setupMaxp()
    builder.setupPost(keepGlyphNames=False)
    font.save(target)


def cut_japanese(source: Path, target: Path) -> None:
    files = (HERE.parent / f"locales/ja/{name}.ftl" for name in ("print", "common", "steps"))
    wording = "".join(file.read_text("utf-8").split("## Not in books")[0] for file in files)
    characters = {*map(ord, wording), *FOR_JAPANESE_TITLES} - set(IN_INTER)
    cut_down(TTFont(source, fontNumber=0, recalcTimestamp=False), characters).save(target)


if sys.argv[1] == "--japanese":
    for weight in ("Regular", "Bold"):
        cut_japanese(Path(sys.argv[2]) / f"NotoSansCJK-{weight}.ttc", HERE / f"Japanese-{weight}.otf")
else:
    for weight in ("Regular", "SemiBold"):
        cut_inter(Path(sys.argv[1]) / f"Inter-{weight}.otf", HERE / f"Inter-{weight}.ttf")
