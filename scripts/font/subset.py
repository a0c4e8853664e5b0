"""Cuts Nanum Gothic Bold down to the characters that the pictures use.

Usage: python3 scripts/font/subset.py NanumGothicBold.ttf   (needs fonttools)
"""

import re
import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parents[2]
COPYRIGHT, FAMILY, FULL_NAME, POSTSCRIPT_NAME = 0, 1, 4, 6


def main() -> None:
    font = TTFont(sys.argv[1], recalcTimestamp=False)
    captions = (ROOT / "crates/cli/src/text/pictures.rs").read_text(encoding="utf-8")
    mistakes = (ROOT / "crates/cli/src/text/mistakes.rs").read_text(encoding="utf-8")
    # A title is the first pair of its mistake.
    captions += "".join(re.findall(r"=> \[\n.*\n.*|Outcome::.*", mistakes))
    printable = "".join(map(chr, range(32, 127)))
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[COPYRIGHT])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=printable + captions + "÷")
    subsetter.subset(font)
    # The licence reserves the font's own name for the unchanged font.
    for name in FAMILY, FULL_NAME, POSTSCRIPT_NAME:
        font["name"].setName("PopmoveSans", name, 3, 1, 0x409)
    font.save(ROOT / "crates/cli/assets/font/popmove-sans.ttf")


main()
