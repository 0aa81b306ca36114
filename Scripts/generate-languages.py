#!/usr/bin/env python3
"""Writes LanguageData.swift from the exemplar characters of Unicode CLDR.

Usage: Scripts/generate-languages.py [CLDR_COMMON_FOLDER]
The default folder is that of Debian's unicode-cldr-core package.
"""

import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

OUTPUT: Path = (
    Path(__file__).resolve().parent.parent / "Sources/FontdexModel/Data/LanguageData.swift"
)
TOKEN: re.Pattern[str] = re.compile(r"\\u[0-9A-Fa-f]{4}|\\U[0-9A-Fa-f]{8}|\\.|\S")

ARABIC_MARKS: str = r"[\u064B-\u065F\u0670]"
# What CLDR lists, but everyday text does without. docs/matching.md gives the reasons.
OPTIONAL: dict[str, str] = {
    **dict.fromkeys(["nl", "fy"], r"[\u0301]"),
    **dict.fromkeys(["br", "qu", "uk", "uz"], r"[\u02BB\u02BC]"),
    **dict.fromkeys(["ar", "fa", "lrc", "mzn", "ps", "ps_PK", "ur"], ARABIC_MARKS),
    **dict.fromkeys(["pa_Arab", "uz_Arab"], ARABIC_MARKS),
    "ce": r"[\u04CF]",
    "chr": r"[\u13F5-\u13FD\uAB70-\uABBF]",
}


def parse_unicode_set(text: str) -> set[str]:
    """The characters of a UnicodeSet, with clusters such as {ch} taken apart."""
    characters: list[str] = []
    in_range = False
    for token in TOKEN.findall(text.strip()[1:-1]):
        if token == "-":
            in_range = True
        elif token not in ("{", "}"):
            character = chr(int(token[2:], 16)) if len(token) > 2 else token[-1]
            first = ord(characters[-1]) + 1 if in_range else ord(character)
            characters += map(chr, range(first, ord(character) + 1))
            in_range = False
    return set(characters)


def is_needed(character: str) -> bool:
    if "가" <= character <= "힣":
        # CLDR lists all 11,172 syllables; many Korean fonts have the 2,350 of KS X 1001.
        return len(character.encode("euc_kr")) == 2
    return unicodedata.category(character) != "Cf"


def with_capitals(letters: set[str]) -> set[str]:
    # Georgian has capitals in Unicode, but running text doesn't use them.
    capitals = {letter.upper() for letter in letters if not "ა" <= letter <= "ჿ"}
    return letters | {capital for capital in capitals if len(capital) == 1}


def as_ranges(characters: set[str]) -> str:
    runs: list[list[int]] = []
    for code in sorted(map(ord, characters)):
        if runs and runs[-1][1] == code - 1:
            runs[-1][1] = code
        else:
            runs.append([code, code])
    return ",".join(f"{low:x}" if low == high else f"{low:x}-{high:x}" for low, high in runs)


def display_name(locale: ElementTree.Element, tag: str) -> str | None:
    names = locale.findall(f"localeDisplayNames/languages/language[@type='{tag}']")
    return next((name.text for name in names if "alt" not in name.attrib), None)


def languages(common: Path) -> Iterator[tuple[str, str, str, str]]:
    """Each locale that has a main set: its tag, English name, own name and ranges."""
    english = ElementTree.parse(common / "main/en.xml").getroot()
    for path in sorted((common / "main").glob("*.xml")):
        locale = ElementTree.parse(path).getroot()
        sets = [
            s for s in locale.findall("characters/exemplarCharacters") if "type" not in s.attrib
        ]
        letters = set(filter(is_needed, parse_unicode_set(sets[0].text or ""))) if sets else set()
        if not letters or path.stem == "root":
            continue
        language, _, variant = path.stem.partition("_")
        name = display_name(english, language) or language
        name = display_name(english, path.stem) or (f"{name} ({variant})" if variant else name)
        own_name = display_name(locale, path.stem) or display_name(locale, language) or ""
        needed = with_capitals(letters) - parse_unicode_set(OPTIONAL.get(path.stem, "[]"))
        yield path.stem.replace("_", "-"), name, own_name, as_ranges(needed)


def aliases(common: Path, tags: set[str]) -> dict[str, str]:
    """Other ways to write a tag. An empty target is a script that has no set."""
    found = {"nb": "no", "nn": "no"}
    for entry in ElementTree.parse(common / "supplemental/supplementalMetadata.xml").iter(
        "languageAlias"
    ):
        alias, target = entry.attrib["type"], entry.attrib["replacement"].replace("_", "-")
        target = found.get(target, target)
        if "_" not in alias and target in tags:
            found[alias] = target

    entries = ElementTree.parse(common / "supplemental/likelySubtags.xml").iter("likelySubtag")
    scripts = {entry.attrib["from"]: entry.attrib["to"].split("_")[1] for entry in entries}
    for source, script in scripts.items():
        language, _, rest = source.partition("_")
        if language not in tags:
            continue
        if not rest:
            found[f"{language}-{script}"] = language
        elif len(rest) != 4 and script != scripts.get(language):
            target = f"{language}-{script}"
            found[f"{language}-{rest}"] = target if target in tags else ""
    return {alias: target for alias, target in found.items() if alias not in tags}


def main() -> None:
    common = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/unicode/cldr/common")
    version = re.search(r'cldrVersion CDATA #FIXED "(.+?)"', (common / "dtd/ldml.dtd").read_text())
    rows = list(languages(common))
    other_tags = aliases(common, {row[0] for row in rows})
    table = "\n".join("    " + "|".join(row) for row in rows)
    alias_table = "\n".join(
        f"    {alias.lower()}={tag}" for alias, tag in sorted(other_tags.items())
    )
    OUTPUT.write_text(f'''// Written by Scripts/generate-languages.py from Unicode CLDR {version[1] if version else ""}; don't edit.
// Copyright © 1991-2022 Unicode, Inc. The licence is in docs/credits.md.

/// Constant text, so that it costs nothing until a language is asked for.
enum LanguageData {{
  /// tag|English name|own name|letters
  static let languages: StaticString = """
{table}
    """

  /// other tag=tag
  static let aliases: StaticString = """
{alias_table}
    """
}}
''')
    print(f"{len(rows)} languages, {len(other_tags)} other tags")


if __name__ == "__main__":
    main()
