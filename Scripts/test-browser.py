#!/usr/bin/env python3
"""Drives the picker page, and loads the generated CSS, in headless Chromium.

Usage: Scripts/test-browser.py FONTDEX
"""

import json
import random
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from chromium import Chromium

FIXTURES: Path = Path(__file__).resolve().parent.parent / "Fixtures"
SETTLED: str = "document.querySelector('.row') && !document.querySelector('[data-state=loading]')"


def expect(found: object, expected: object) -> None:
    if found != expected:
        raise AssertionError(f"found {found!r}, expected {expected!r}")


def fontdex(*arguments: str | Path) -> None:
    subprocess.run([sys.argv[1], *arguments], check=True, capture_output=True)


def texts(browser: Chromium, selector: str) -> list[str]:
    nodes = f"[...document.querySelectorAll({json.dumps(selector)})]"
    return list(browser.evaluate(f"{nodes}.map((node) => node.textContent)"))


def enter(browser: Chromium, selector: str, value: str) -> None:
    browser.evaluate(
        f"""{{ const field = document.querySelector({json.dumps(selector)});
        field.value = {json.dumps(value)};
        for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, {{bubbles: true}})); }}"""
    )


def click(browser: Chromium, selector: str) -> None:
    browser.evaluate(f"document.querySelector({json.dumps(selector)}).click()")


def test_search_and_filters(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    browser.wait_for(SETTLED)
    expect(browser.fonts_drawn(".row .specimen"), ["HarborSans-Regular"])
    expect([url for url in browser.requests if not url.startswith(("file:", "data:"))], [])
    enter(browser, "#search", "墨")
    expect(texts(browser, ".label b"), ["Sumi Gothic"])
    expect(texts(browser, ".row .specimen")[0][0], "ぁ")
    enter(browser, "#search", "")
    for field, value, family in [
        ("#script", "Cyrl", "Ledger Mono"),
        ("#weight", "300", "Tide"),
        ("#design", "monospace", "Ledger Mono"),
    ]:
        enter(browser, field, value)
        expect(texts(browser, ".label b"), [family])
        enter(browser, field, "")
    enter(browser, "#script", "Cyrl")
    expect(texts(browser, ".row .specimen")[0].isascii(), False)
    enter(browser, "#script", "")
    click(browser, "#traits [value=monospace]")
    expect(texts(browser, ".label b"), ["Ledger Mono"])
    enter(browser, "#sample", "aж墨")
    expect(texts(browser, ".row mark"), ["墨"])
    click(browser, "#system")
    expect(set(browser.fonts_drawn(".row .specimen")), {"system"})


def test_languages_add_up(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    for tag, families in [("ru", ["Ledger Mono"]), ("en", ["Ledger Mono"]), ("de", [])]:
        enter(browser, "#language", tag)
        expect(texts(browser, ".label b"), families)
    expect(texts(browser, "#languages .chip"), ["Russian", "English", "German"])


def test_fonts_that_lack_the_sample_can_be_hidden(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    click(browser, "#covering")
    for sample, families in [("aж", ["Ledger Mono"]), ("墨", ["Sumi Gothic"]), ("ж墨", [])]:
        enter(browser, "#sample", sample)
        expect(texts(browser, ".label b"), families)


def test_licence_has_a_short_name(browser: Chromium, work: Path) -> None:
    page = (work / "linked.html").read_text()
    licence = '"LicenseRef-GUST-Font-License AND GPL-2.0-or-later"'
    (work / "licensed.html").write_text(page.replace('"MIT"', licence))
    browser.open(work / "licensed.html")
    expect(texts(browser, ".format")[0].split(" · ")[-1], "GUST and GPL 2+")
    expect(texts(browser, "#license option"), ["Any", "GPL 2+", "GUST", "unknown"])


def test_grid_has_columns_that_arrows_cross(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    enter(browser, "#size", "12")
    click(browser, "#grid")
    places = browser.evaluate(
        "[...document.querySelectorAll('.row')].map((row) => [row.offsetTop, row.offsetLeft])"
    )
    expect(places[0][0] == places[1][0] and places[0][1] < places[1][1], True)
    browser.evaluate("document.querySelector('#list').focus()")
    browser.press("ArrowRight", "ArrowRight", "Enter")
    expect(texts(browser, "#detail-name"), ["Ledger Mono Regular"])


def test_look_alikes_are_those_of_the_command(browser: Chromium, work: Path) -> None:
    arguments = ["similar", "Harbor Sans", "--from", str(work / "fonts"), "--json"]
    rows = json.loads(subprocess.check_output([sys.argv[1], *arguments]))
    nearest = {rows[0]["family"], *rows[0]["sameDesign"]}
    browser.open(work / "linked.html")
    click(browser, ".row")
    browser.wait_for(SETTLED)
    shown = texts(browser, "#alike button > span")
    expect(shown[0] in nearest, True)
    click(browser, "#sort-alike")
    expect(texts(browser, "#sort :checked"), ["Like Harbor Sans"])
    expect("Harbor Sans" in texts(browser, ".label b")[: len(nearest) + 1], True)


def test_address_keeps_the_filters_and_the_open_font(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    enter(browser, "#language", "ru")
    click(browser, ".row")
    browser.wait_for("location.hash.includes('font=LedgerMono') && (window.isOld = true)")
    browser.call("Page.reload")
    browser.wait_for("!window.isOld && document.querySelector('.row')")
    expect(
        texts(browser, ".label b") + texts(browser, "#detail-name"),
        ["Ledger Mono", "Ledger Mono Regular"],
    )
    browser.evaluate("history.back()")
    browser.wait_for("document.querySelector('#detail').hidden")


def test_search_takes_pasted_names_and_typos(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    for typed, families in [
        ("ABCDEF+HarborSans-Bold", ["Harbor Sans"]),
        ("Harbor Sans-12:bold:antialias=true", ["Harbor Sans"]),
        ("Tide_700wght", ["Tide"]),
        ("Tide Variable (Body)", ["Tide"]),
        ("legder mono", ["Ledger Mono"]),
        ("Harbor Sans Mono", []),
    ]:
        enter(browser, "#search", typed)
        expect(texts(browser, ".label b"), families)


def test_features_filter_and_show(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    expect(texts(browser, ".label span")[0], "3 styles")
    for tag in ["smcp", "liga"]:
        enter(browser, "#feature", tag)
    expect(texts(browser, "#features .chip"), ["Small caps", "Ligatures"])
    expect(texts(browser, ".label b"), ["Harbor Sans"])
    settings = "document.querySelector('{}').style.fontFeatureSettings"
    expect('"smcp"' in browser.evaluate(settings.format(".row .specimen")), True)
    click(browser, ".row")
    click(browser, "#switches [value=liga]")
    expect('"liga" 0' in browser.evaluate(settings.format("#preview")), True)
    expect(texts(browser, "#characters span")[:2], ["!", '"'])


def test_sorting_and_favourites(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    enter(browser, "#sort", "Most styles")
    expect(texts(browser, ".label b")[:2], ["Tide", "Harbor Sans"])
    browser.evaluate("document.querySelector('#list').focus()")
    browser.press("ArrowDown", "f", "ArrowDown", "f")
    browser.open(work / "elsewhere/embedded.html")
    browser.open(work / "linked.html")
    browser.press("c")
    expect(texts(browser, ".card b"), ["Harbor Sans", "Tide"])
    browser.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text; }")
    click(browser, "#copy-favourites")
    copied = "Harbor Sans Regular (HarborSans-Regular)\nTide Regular (Tide-Regular)\n"
    expect(browser.evaluate("window.copied"), copied)


def test_picking_by_keyboard(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    click(browser, "#faces")
    browser.press("/")
    browser.call("Input.insertText", text="tide")
    browser.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    browser.wait_for(SETTLED)
    expect(texts(browser, "#detail-name"), ["Tide Bold"])
    expect(browser.fonts_drawn("#preview")[0][:4], "Tide")
    enter(browser, ".axis input", "650")
    settings = browser.evaluate("document.querySelector('#preview').style.fontVariationSettings")
    expect(settings, '"wdth" 100, "wght" 650')
    enter(browser, "#text-style", "title")
    enter(browser, "#base-size", "24")
    enter(browser, "#category", "AX5")
    expect(browser.evaluate("document.querySelector('#scaled').style.fontSize"), "48px")
    code = 'Font.custom("Tide-Regular_Bold", size: 24, relativeTo: .title)'
    expect(texts(browser, ".snippet code")[0], code)
    browser.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text; }")
    click(browser, ".snippet button")
    expect(browser.evaluate("window.copied"), code)
    browser.press("Escape")
    expect(browser.evaluate("document.querySelector('#detail').hidden"), True)


def test_collections_never_show_a_wrong_face(browser: Chromium, work: Path) -> None:
    for page, drawn in [("linked.html", "system"), ("elsewhere/embedded.html", "QuillSerif-Bold")]:
        browser.open(work / page)
        enter(browser, "#search", "quill bold")
        browser.wait_for(SETTLED)
        expect(set(browser.fonts_drawn(".row .specimen")), {"QuillSerif-Bold"})
        enter(browser, "#sample", "Zero")
        expect(set(browser.fonts_drawn(".row .specimen")), {drawn})
        expect("usual sample" in texts(browser, ".row .specimen")[0], drawn == "system")
    expect([url for url in browser.requests if url.startswith("file:")], [(work / page).as_uri()])


def test_names_stay_text(browser: Chromium, work: Path) -> None:
    browser.open(work / "linked.html")
    enter(browser, "#search", "onerror")
    click(browser, ".row")
    browser.wait_for(SETTLED)
    expect(texts(browser, ".label b")[0].startswith("</script><img"), True)
    expect(browser.evaluate("document.images.length"), 0)


def test_only_fonts_in_view_load_and_a_phone_needs_no_side_scrolling(
    browser: Chromium, work: Path
) -> None:
    browser.emulate(360, 300, "dark")
    browser.open(work / "linked.html")
    browser.wait_for(SETTLED)
    expect([url for url in browser.requests if "Tide" in url], [])
    expect(browser.evaluate("document.documentElement.scrollWidth"), 360)
    browser.emulate(1440, 900)


def test_css_loads_the_intended_faces(browser: Chromium, work: Path) -> None:
    fontdex(
        "generate",
        "css",
        "--from",
        work / "fonts",
        "--unicode-range",
        "--licensed",
        "--output",
        work / "css/fonts.css",
    )
    styles = {
        "HarborSans-Regular": "20px 'Harbor Sans'",
        "HarborSans-Bold": "bold 20px 'Harbor Sans'",
        "HarborSans-Italic": "italic 20px 'Harbor Sans'",
        "LedgerMono-Regular": "20px 'Ledger Mono'",
        "QuillSerif-Regular": "20px 'Quill Serif'",
        "Tide-Regular": "20px Tide",
    }
    body = "".join(f'<p id="{name}" style="font: {font}">Text</p>' for name, font in styles.items())
    (work / "css.html").write_text(
        f'<!doctype html><link rel="stylesheet" href="css/fonts.css">{body}'
    )
    browser.open(work / "css.html")
    for name in styles:
        expect(browser.fonts_drawn(f"#{name}"), [name])
    regular = [url.rpartition("/")[2] for url in browser.requests if "HarborSans-Regular" in url]
    expect(regular, ["HarborSans-Regular.woff2"])


def test_written_fonts_load(browser: Chromium, work: Path) -> None:
    written = {
        "Tide-Bold": ["Tide Bold"],
        "Tide-650wght": ["Tide", "--at", "wght=650", "--glyphs", "34-59"],
        "LedgerMono-Regular": ["Ledger Mono", "--licensed", "--glyphs", "34-59"],
    }
    page = "<!doctype html>"
    for name, arguments in written.items():
        fontdex("extract", *arguments, "--from", work / "fonts", "--output", work / f"{name}.otf")
        page += f"<style>@font-face {{ font-family: {name}; src: url({name}.otf) }}</style>"
        page += f'<p id="{name}" style="font-family: {name}">TEXT</p>'
    (work / "written.html").write_text(page)
    browser.open(work / "written.html")
    for name in written:
        expect(browser.fonts_drawn(f"#{name}"), [name])


def test_fallback_takes_up_the_same_height(browser: Chromium, work: Path) -> None:
    # The sample fonts' letters are nearly of one width, as Courier's are.
    fontdex(
        "generate",
        "css",
        "--from",
        work / "fonts",
        "--fallback",
        "Courier New",
        "--output",
        work / "fallback.css",
    )
    words = (
        "Harbours fill slowly on winter mornings, while the ferries wait for the tide to turn. "
        "No one is in a hurry, and it is some time before a voice calls out that all of us can "
        "go on board, find a seat by the window and look at the grey sea as it opens ahead."
    ).split()
    text = " ".join(random.Random(1).choices(words, k=3000))
    families = ["Harbor Sans", "Harbor Sans Fallback", "Ledger Mono", "Ledger Mono Fallback"]
    body = "".join(
        f"<p style=\"width: 900px; font: 16px '{name}'\">{text}</p>" for name in families
    )
    (work / "fallback.html").write_text(
        f'<!doctype html><link rel="stylesheet" href="fallback.css">{body}'
    )
    browser.open(work / "fallback.html")
    expect(browser.fonts_drawn("p"), ["HarborSans-Regular"])
    heights = browser.evaluate("[...document.querySelectorAll('p')].map((p) => p.offsetHeight)")
    for own, fallback in [heights[:2], heights[2:]]:
        expect((own, fallback) if abs(fallback / own - 1) > 0.02 else None, None)


def main() -> None:
    signal.alarm(300)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        work = Path(folder).resolve()
        shutil.copytree(FIXTURES / "Fonts", work / "fonts")
        shutil.copy(FIXTURES / "Awkward/Markup.ttf", work / "fonts/\"<a> #?%'.ttf")
        fontdex("picker", "--from", work / "fonts", "--output", work / "linked.html")
        fontdex(
            "picker",
            "--from",
            work / "fonts",
            "--embed",
            "--output",
            work / "elsewhere/embedded.html",
        )
        browser = Chromium(work / "profile")
        try:
            for name, test in globals().items():
                if name.startswith("test_"):
                    test(browser, work)
                    expect(browser.errors, [])
                    print(f"ok {name}")
        finally:
            browser.close()


if __name__ == "__main__":
    main()
