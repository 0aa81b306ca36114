#!/usr/bin/env python3
"""Writes ScriptData.swift: for each script, its characters and its telling letters; and the blocks.

Usage: Scripts/generate-scripts.py [UNICODE_FOLDER]
The default folder is that of Debian's unicode-data and unicode-cldr-core packages.
"""

import importlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

OUTPUT: Path = Path(__file__).resolve().parent.parent / "Sources/FontdexModel/Data/ScriptData.swift"
# These are no scripts, or belong to a language that CLDR files under a mixture of scripts.
SHARED: set[str] = {"Common", "Inherited"}
LANGUAGES: dict[str, str] = {"Hira": "ja", "Kana": "ja", "Hang": "ko", "Hani": "zh"}

languages = importlib.import_module("generate-languages")


def entries(path: Path) -> Iterator[tuple[range, str, str]]:
    """The codes, the value and the comment of each line of a Unicode data file."""
    for line in path.read_text().splitlines():
        if found := re.match(r"(\w+)(?:\.\.(\w+))? *; (\S+) *# (.*)", line):
            codes = range(int(found[1], 16), int(found[2] or found[1], 16) + 1)
            yield codes, found[3], found[4]


def exemplars(cldr: Path, locale: str) -> set[int]:
    path = cldr / f"main/{locale}.xml"
    sets = ElementTree.parse(path).findall("characters/exemplarCharacters") if path.exists() else []
    texts = [entry.text or "" for entry in sets if "type" not in entry.attrib]
    letters = languages.parse_unicode_set(texts[0]) if texts else set()
    return set(map(ord, languages.with_capitals(letters)))


def core_letters(letters: set[int], used: set[int], ages: dict[int, float]) -> set[int]:
    """The letters of the script's main language, or else those that Unicode encoded first."""
    core = letters & used
    if len(core) > 1000:
        return {code for code in letters if min(core) <= code <= max(core)}
    oldest = min(ages[code] for code in letters)
    return core or {code for code in letters if ages[code] == oldest}


def extents(codes: set[int], others: set[int]) -> str:
    """The script's characters, with the few shared or unassigned codes that lie among them."""
    filled = set(codes)
    for low, high in pairwise(sorted(codes)):
        if high - low <= 9 and others.isdisjoint(range(low + 1, high)):
            filled.update(range(low, high))
    return str(languages.as_ranges(set(map(chr, filled))))


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/unicode")
    cldr = folder / "cldr/common"
    letters: dict[str, set[int]] = defaultdict(set)
    characters: dict[str, set[int]] = defaultdict(set)
    for codes, script, comment in entries(folder / "Scripts.txt"):
        if script not in SHARED:
            characters[script].update(codes)
        if comment.startswith("L") and script not in SHARED:
            letters[script].update(codes)
    ages = {
        code: float(age) for codes, age, _ in entries(folder / "DerivedAge.txt") for code in codes
    }
    aliases = (folder / "PropertyValueAliases.txt").read_text()
    tags = {name: tag for tag, name in re.findall(r"^sc *; (\w+) *; (\w+)", aliases, re.MULTILINE)}
    likely = {
        entry.attrib["from"]: entry.attrib["to"].split("_")[0]
        for entry in ElementTree.parse(cldr / "supplemental/likelySubtags.xml").iter("likelySubtag")
    } | {"und_Latn": "en"}

    rows = []
    extent_rows = []
    scripted = set().union(*characters.values())
    for name in sorted(letters, key=tags.__getitem__):
        tag = tags[name]
        language = LANGUAGES.get(tag) or likely.get(f"und_{tag}", "und")
        used = exemplars(cldr, language)
        extent = extents(characters[name], scripted - characters[name])
        extent_rows.append(f"    {tag}|{name.replace('_', ' ')}|{language}|{extent}")
        core = core_letters(letters[name], used, ages)
        needed = 500 if len(core) > 2000 else min((len(core) + 1) // 2, 128)
        ranges = languages.as_ranges(set(map(chr, core)))
        rows.append(f"    {tag}|{name.replace('_', ' ')}|{needed}|{ranges}")
    version = re.findall(r"Scripts-([\d.]+)\.txt", (folder / "Scripts.txt").read_text())[0]
    table = "\n".join(rows)
    extent_table = "\n".join(extent_rows)
    blocks = re.findall(r"^(\w+)\.\.(\w+); (.*)", (folder / "Blocks.txt").read_text(), re.MULTILINE)
    block_table = "\n".join(
        f"    {low.lower()}-{high.lower()}|{name}" for low, high, name in blocks
    )
    OUTPUT.write_text(f'''// Written by Scripts/generate-scripts.py from Unicode {version} and CLDR; don't edit.
// Copyright © 1991-2022 Unicode, Inc. The licence is in docs/credits.md.

/// Constant text, so that it costs nothing until a script is asked for.
enum ScriptData {{
  /// code|English name|how many of the letters a font needs|letters
  static let scripts: StaticString = """
{table}
    """

  /// code|English name|its main language|all of its characters
  static let extents: StaticString = """
{extent_table}
    """

  /// codes|the block's name
  static let blocks: StaticString = """
{block_table}
    """
}}
''')
    print(f"{len(rows)} scripts")


if __name__ == "__main__":
    main()
