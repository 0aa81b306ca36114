#!/usr/bin/env python3
"""Checks that an index of each released format opens whole, without its fonts.

Usage: Scripts/test-released-index.py FONTDEX

It builds a release for each format under .build/commits. Answers are compared, not files, so
FONTDEX may have another index format, and may give keys that the release didn't.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT: Path = Path(__file__).resolve().parent.parent
FIXTURES: Path = ROOT / "Fixtures" / "Fonts"
# The last release of each format before that of Scripts/released-commit.
EARLIER_RELEASES: list[str] = ["cb3753b90930add086e1bf91da7e058b6e8b3038"]
# Between them, these tell every coverage set of the fixtures from the others.
TEXTS: list[str] = ["Hi", "Tiếng Việt", "Жук", "αβγ", "墨あ"]

Record = dict[str, Any]
# A record's path, face and instance.
Identity = tuple[str, int, int | None]
Answer = dict[Identity, Record]


def run(*command: str | Path) -> bytes:
    """Returns a command's output. If it fails, ends the test with what it said."""
    result = subprocess.run(command, capture_output=True, check=False)
    if result.returncode != 0:
        said = (result.stdout + result.stderr).decode(errors="replace")
        sys.exit(f"{' '.join(map(str, command))} gave status {result.returncode}:\n{said}")
    return result.stdout


def require(condition: bool, failure: str) -> None:
    if not condition:
        sys.exit(failure)


def build_release(commit: str) -> Path:
    return Path(run(ROOT / "Scripts" / "build-commit", commit).decode().strip()) / "fontdex"


def query(fontdex: Path, index: Path, *filters: str) -> Answer:
    records: list[Record] = json.loads(run(fontdex, "query", "--index", index, "--json", *filters))
    answer = {
        (font["path"], font["faceIndex"], font.get("instanceIndex")): font for font in records
    }
    require(len(answer) == len(records), f"query {' '.join(filters)} lists a font twice")
    return answer


def keeps(new: Any, old: Any) -> bool:
    """Whether a JSON value is the old one, but for keys that its objects have gained."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and keeps(new[key], value) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    # To Python, True equals 1.
    return bool(new == old) and isinstance(new, bool) == isinstance(old, bool)


def require_same_fonts(new: Answer, old: Answer, what: str) -> None:
    require(old.keys() <= new.keys(), f"{what} lacks {old.keys() - new.keys()}")
    require(new.keys() <= old.keys(), f"{what} has gained {new.keys() - old.keys()}")


def require_same_records(new: Answer, old: Answer, what: str) -> None:
    require_same_fonts(new, old, what)
    for identity, record in old.items():
        for key, value in record.items():
            found = new[identity].get(key)
            require(keeps(found, value), f"{what}: {key} of {identity} is {found!r}, not {value!r}")


def searches(listing: Answer) -> list[tuple[str, ...]]:
    """The filters for a listing, for a lookup of each name, and for each text."""
    filters: set[tuple[str, ...]] = {(), *(("--text", text) for text in TEXTS)}
    for font in listing.values():
        filters.add(("--postscript", font["postScriptName"]))
        if "adobePostScriptName" in font:
            filters.add(("--postscript", font["adobePostScriptName"]))
        for name in [font["family"], *font.get("familyAliases", []), *font.get("faceAliases", [])]:
            filters.add(("--family", name))
    return sorted(filters)


def copy_fonts(work: Path) -> list[Path]:
    """Lays the fixtures out as two folders, so that the index has more than one to remember."""
    shutil.copytree(FIXTURES, work / "Fonts")
    (work / "Fonts" / "Web").rename(work / "Web")
    return [work / "Fonts", work / "Web"]


def test(released: Path, fontdex: Path, work: Path, options: list[str]) -> None:
    index = work / "index.json"
    folders = copy_fonts(work)
    run(released, "index", *folders, "--index", index, *options)
    written = index.read_bytes()
    kind = (
        f"{'relative' if options else 'absolute'} index of format {json.loads(written)['version']}"
    )
    listing = query(released, index)
    expected = {filters: query(released, index, *filters) for filters in searches(listing)}

    # With the fonts gone, an answer can only come from the index.
    for folder in folders:
        shutil.rmtree(folder)
    for filters, answer in expected.items():
        what = f"{kind}: query {' '.join(filters)}"
        require_same_records(query(fontdex, index, *filters), answer, what)
    require(index.read_bytes() == written, f"{kind}: a query changed the file")

    # Records that are merely kept prove nothing, so each folder must also give up a new font.
    # The files are read again here, and a later release may correct their values.
    for folder in copy_fonts(work):
        added = shutil.copy(FIXTURES / "LedgerMono.otf", folder / "Added.otf")
        listing[(str(added), 0, None)] = {}
    run(fontdex, "index", "--index", index, "--strict")
    require_same_fonts(query(fontdex, index), listing, f"{kind}: after index, the listing")
    print(f"The {kind} answers {len(expected)} searches alike, and keeps its folders.")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: Scripts/test-released-index.py FONTDEX")
    fontdex = Path(sys.argv[1]).resolve()
    latest = (ROOT / "Scripts" / "released-commit").read_text().strip()
    for released in map(build_release, [*EARLIER_RELEASES, latest]):
        for options in ([], ["--relative"]):
            with tempfile.TemporaryDirectory() as work:
                test(released, fontdex, Path(work).resolve(), options)


if __name__ == "__main__":
    main()
