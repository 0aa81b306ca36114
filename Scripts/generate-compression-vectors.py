#!/usr/bin/env python3
"""Writes Fixtures/Compression/vectors.json: our own inputs, compressed by zlib and brotli.

It adds streams written bit by bit, with what brotli decodes them to, and writes one of our fonts as
WOFF and WOFF2. Needs `brotli` and `fonttools` from PyPI.
"""

import base64
import json
import random
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import brotli
import brotli_streams
from fontTools.ttLib import TTFont
from fontTools.ttLib.woff2 import WOFF2FlavorData

ROOT: Path = Path(__file__).resolve().parent.parent
TEXT: str = (
    "The Government of the United States, INFORMATION and international development. "
    'A font has a family, a style and a name; <div class="content">Copyright 2026</div> '
    "Например, информация. Tiếng Việt. 中国 公司 because of the following difference."
)


def inputs() -> dict[str, bytes]:
    generator = random.Random(1)
    font = (ROOT / "Fixtures/Fonts/LedgerMono.otf").read_bytes()
    return {
        "empty": b"",
        "text": TEXT.encode(),
        "font": font[:260],
        "runs": (b"abc" * 500 + b"\0" * 1100) * 2,
        "noise": generator.randbytes(60),
        # These two are varied enough for block switches, context maps and long codes.
        "mixed": b"".join(
            bytes(generator.choices(alphabet, k=600)) + TEXT.encode()
            for alphabet in (b"ab", b"0123456789", bytes(range(200, 208)), b"ab")
        ),
        "outlines": outlines(generator),
    }


def outlines(generator: random.Random) -> bytes:
    """Runs of small signed steps, as glyphs have, for which the encoder takes the signed mode."""
    data = bytearray()
    for spread, repeats, reach in ((2, 0.0, 0), (30, 0.3, 40), (1, 0.02, 900), (4, 0.3, 1500)):
        for _ in range(550):
            step = round(generator.expovariate(1 / spread))
            data.append((step if data[-1:] > b"\x7f" else -step) % 256)
            if generator.random() < repeats:
                data += data[-generator.randrange(reach // 2, reach) :][: 3 + spread % 7]
    return bytes(data)


def streams(name: str, data: bytes) -> Iterator[tuple[str, str, bytes]]:
    windows = (10, 16, 17, 22, 24)
    is_long = name in ("mixed", "outlines")
    for quality in (2, 9, 11) if is_long else range(12):
        for window in windows if quality == 11 and name == "runs" else [windows[quality % 5]]:
            stream = brotli.compress(data, quality=quality, lgwin=window)
            yield "brotli", f"quality {quality}, window {window}", stream
    for level in (1, 9) if is_long else range(10):
        window = (9, 12, 15)[level % 3]
        yield "zlib", f"level {level}, window {window}", zlib.compress(data, level, window)
    if not is_long:
        encoder = brotli.Compressor(mode=brotli.MODE_FONT)
        flushed = encoder.process(data[:40]) + encoder.flush() + encoder.process(data[40:])
        yield "brotli", "font mode, flushed", flushed + encoder.finish()
        fixed = zlib.compressobj(strategy=zlib.Z_FIXED)
        flushed = fixed.compress(data[:40]) + fixed.flush(zlib.Z_SYNC_FLUSH)
        yield "zlib", "fixed codes, flushed", flushed + fixed.compress(data[40:]) + fixed.flush()


def vector(name: str, plain: bytes, encoded: Iterable[tuple[str, str, bytes]]) -> dict[str, object]:
    listed = [
        {"codec": codec, "settings": settings, "bytes": base64.b64encode(stream).decode()}
        for codec, settings, stream in encoded
    ]
    return {"name": name, "plain": base64.b64encode(plain).decode(), "streams": listed}


def write_transformed_font() -> None:
    """Writes a WOFF2 file whose `hmtx` is transformed too, which fontTools does only on request."""
    font = TTFont(ROOT / "Fixtures/Fonts/Relic.dfont", res_name_or_index=1, recalcTimestamp=False)
    font.flavor = "woff2"
    font.flavorData = WOFF2FlavorData(transformedTables=["glyf", "loca", "hmtx"])
    font.save(ROOT / "Fixtures/Compression/Relic.woff2")


def main() -> None:
    for flavor in ("woff", "woff2"):
        font = TTFont(ROOT / "Fixtures/Fonts/HarborSans-Regular.ttf", recalcTimestamp=False)
        font.flavor = flavor
        font.save(ROOT / f"Fixtures/Compression/HarborSans.{flavor}")
    write_transformed_font()

    vectors = [vector(name, data, streams(name, data)) for name, data in inputs().items()]
    for name, stream in (
        ("transforms", brotli_streams.every_transform()),
        ("context modes", brotli_streams.every_context_mode()),
        ("block switches", brotli_streams.block_switches()),
    ):
        plain = brotli.decompress(stream)
        vectors.append(vector(name, plain, [("brotli", "written bit by bit", stream)]))
    (ROOT / "Fixtures/Compression/empty-words.br").write_bytes(brotli_streams.empty_words())
    (ROOT / "Fixtures/Compression/vectors.json").write_text(json.dumps(vectors, indent=1) + "\n")


if __name__ == "__main__":
    main()
