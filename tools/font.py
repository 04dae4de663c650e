"""Cut the course's Chinese font from Noto Sans CJK, which Debian ships as fonts-noto-cjk.

python -m tools.font /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc
"""

import sys

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTCollection

from course_lib.live import theme

# Text beside a formula has no second font to fall back on, so it needs these from this one.
_ALPHABETS = [*range(0x20, 0x7F), *range(0x391, 0x3CA), ord("−")]
_PUNCTUATION = [*range(0x3000, 0x3018), *range(0xFF01, 0xFF5F), *map(ord, "‘’“”…￥℃")]


def characters() -> list[int]:
    """With the 6,763 of GB 2312, so that a student's own labels can be drawn too."""
    codes = (bytes([row, place]) for row in range(0xB0, 0xF8) for place in range(0xA1, 0xFF))
    common = [ord(code.decode("gb2312", "replace")[0]) for code in codes]
    return [*_ALPHABETS, *_PUNCTUATION, *common]


def main() -> None:
    """Write the subset, under a name that no installed font has."""
    faces = TTCollection(sys.argv[1], recalcTimestamp=False)
    [font] = (face for face in faces if face["name"].getDebugName(1) == "Noto Sans CJK SC")
    cutter = Subsetter(Options(layout_features=[], hinting=False, name_IDs=[0, 2, 5, 13, 14]))
    cutter.populate(unicodes=characters())
    cutter.subset(font)
    compact = theme.CHINESE_FONT.replace(" ", "")
    for number, name in {
        1: theme.CHINESE_FONT,
        3: compact,
        4: theme.CHINESE_FONT,
        6: compact,
    }.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font["CFF "].cff.fontNames = [compact]
    font.save(theme.CHINESE_FONT_FILE)


if __name__ == "__main__":
    main()
