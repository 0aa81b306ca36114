#!/usr/bin/env python3
"""Writes BrotliData.swift: the dictionary, transforms and context tables of RFC 7932.

They are the specification's data. They are read out of the reference library (Debian's
libbrotli1) and checked against the specification's published checksums.
"""

import ctypes
import hashlib
import sys
import zlib
from pathlib import Path

OUTPUT: Path = (
    Path(__file__).resolve().parent.parent / "Sources/FontdexCompression/BrotliData.swift"
)
WORDS_SHA256: str = "20e42eb1b511c21806d4d227d07e5dd06877d8ce7b3a817f378f313653f35c70"
# Section 7.1's Lut0, Lut1 and Lut2, by their place in the library's table.
CONTEXT_CRCS: dict[int, int] = {1024: 0x8E91EFB7, 1280: 0xD01A32F4, 1792: 0x0DD7A0D6}
TRANSFORMS_CRC: int = 0x3D965F81


class Dictionary(ctypes.Structure):
    _fields_ = [
        ("size_bits", ctypes.c_uint8 * 32),
        ("offsets", ctypes.c_uint32 * 32),
        ("size", ctypes.c_size_t),
        ("data", ctypes.c_void_p),
    ]


class Transforms(ctypes.Structure):
    _fields_ = [
        ("affixes_size", ctypes.c_uint16),
        ("affixes", ctypes.POINTER(ctypes.c_uint8)),
        ("affix_offsets", ctypes.POINTER(ctypes.c_uint16)),
        ("count", ctypes.c_uint32),
        ("triples", ctypes.POINTER(ctypes.c_uint8)),
    ]


def read_words(library: ctypes.CDLL) -> bytes:
    library.BrotliGetDictionary.restype = ctypes.POINTER(Dictionary)
    dictionary = library.BrotliGetDictionary().contents
    return ctypes.string_at(dictionary.data, dictionary.size)


def read_transforms(library: ctypes.CDLL) -> list[tuple[bytes, int, bytes]]:
    """Operations 1-9 omit last bytes, 10 and 11 capitalize, and 12-20 omit first bytes."""
    library.BrotliGetTransforms.restype = ctypes.POINTER(Transforms)
    table = library.BrotliGetTransforms().contents

    def affix(number: int) -> bytes:
        start = table.affix_offsets[number]
        return bytes(table.affixes[start + 1 : start + 1 + table.affixes[start]])

    triples = [table.triples[3 * index : 3 * index + 3] for index in range(table.count)]
    return [(affix(prefix), operation, affix(suffix)) for prefix, operation, suffix in triples]


def transforms_crc(transforms: list[tuple[bytes, int, bytes]]) -> int:
    """Appendix B's checksum, which numbers the operations in another order."""
    numbers = [0, *range(12, 21), 1, 2, *range(3, 12)]
    return zlib.crc32(
        b"".join(p + b"\0" + bytes([numbers[o]]) + s + b"\0" for p, o, s in transforms)
    )


def literal(data: bytes) -> str:
    text = "".join(chr(64 + (byte >> 4)) + chr(64 + (byte & 15)) for byte in data)
    lines = [text[start : start + 92] for start in range(0, len(text), 92)]
    return '"""\n    ' + "\\\n    ".join(lines) + '\n    """'


def main() -> None:
    library = ctypes.CDLL("libbrotlicommon.so.1")
    words, transforms = read_words(library), read_transforms(library)
    contexts = bytes((ctypes.c_uint8 * 2048).in_dll(library, "_kBrotliContextLookupTable"))
    if (
        hashlib.sha256(words).hexdigest() != WORDS_SHA256
        or transforms_crc(transforms) != TRANSFORMS_CRC
        or any(zlib.crc32(contexts[at : at + 256]) != crc for at, crc in CONTEXT_CRCS.items())
    ):
        sys.exit("the library's data is not that of RFC 7932")

    packed = b"\xfe".join(b"\xff".join((p, bytes([o]), s)) for p, o, s in transforms)
    # One printable character for each entry, with the value in its low six bits.
    printable = "".join("?" if value == 63 else chr(value + 64) for value in contexts)
    rows = [printable[start : start + 64].replace("\\", "\\\\") for start in range(0, 2048, 64)]
    context_text = '"""\n    ' + "\\\n    ".join(rows) + '\n    """'
    OUTPUT.write_text(f"""// Written by Scripts/generate-brotli-data.py; don't edit.
// The data of RFC 7932, by Jyrki Alakuijala and Zoltan Szabadka. See docs/credits.md.

/// Constant text, which costs the compiler and a program's start nothing.
enum BrotliData {{
  /// For each mode, 256 entries for the last byte and 256 for the one before, in the low six bits.
  static let contexts: StaticString = {context_text}

  /// This and `words` have two characters for each byte, with half of it in their low four bits.
  static let transforms: StaticString = {literal(packed)}

  static let words: StaticString = {literal(words)}
}}
""")


if __name__ == "__main__":
    main()
