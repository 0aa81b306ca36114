"""Brotli streams written bit by bit, for what RFC 7932 allows but small inputs never get."""

import random
from collections.abc import Sequence

import brotli

WINDOW: int = (1 << 10) - 16


class Bits:
    """Follows an opening that fills the smallest window, so that words have fixed distances."""

    def __init__(self) -> None:
        encoder = brotli.Compressor(lgwin=10)
        self.opening: bytes = encoder.process(bytes(WINDOW)) + encoder.flush()
        self.value: int = 0
        self.count: int = 0

    def put(self, value: int, width: int) -> None:
        self.value |= value << self.count
        self.count += width

    def start_block(self, size: int, mode: int = 0) -> None:
        """Up to the count of literal codes, with one block type of each kind."""
        self.put((size - 1) << 3, 20)
        self.put(mode << 9, 11)

    def simple_code(self, symbols: Sequence[int], width: int) -> None:
        """One, two or four symbols, all of one length."""
        self.put(1 | (len(symbols) - 1) << 2, 4)
        for symbol in symbols:
            self.put(symbol, width)
        self.put(0, 1 if len(symbols) == 4 else 0)

    def finish(self) -> bytes:
        self.put(0b11, 2)
        return self.opening + self.value.to_bytes((self.count + 7) // 8, "little")


def words(blocks: Sequence[Sequence[tuple[int, int]]], size: int) -> bytes:
    """Meta-blocks of `size` bytes, made of nine-byte words given as (transform, index)."""
    bits = Bits()
    for block in blocks:
        bits.start_block(size)
        bits.put(0, 2)
        bits.simple_code([0], 8)
        bits.simple_code([135], 10)  # No literals, and a copy of nine bytes.
        bits.put(1 << 16, 38)  # The only code length is 6, so all 64 distance symbols have it.
        for transform, index in block:
            value = WINDOW + (transform << 10 | index) + 4
            width = value.bit_length() - 2
            symbol = 16 + 2 * (width - 1) + (value >> width & 1)
            bits.put(int(f"{symbol:06b}"[::-1], 2), 6)
            bits.put(value % (1 << width), width)
    return bits.finish()


def every_transform() -> bytes:
    """Each on an English word, and the two that capitalize on words of other scripts too."""
    block = [(transform, 3 * transform) for transform in range(121)]
    block += [(transform, index) for transform in (9, 44) for index in range(900, 1024, 8)]
    for size in range(1, 4096):
        try:
            brotli.decompress(stream := words([block], size))
        except brotli.error:
            continue
        return stream
    raise ValueError("the decoder takes the words at no size")


def empty_words() -> bytes:
    """Three meta-blocks, each with 400 words of which transform 64 leaves nothing."""
    return words([[(64, 0)] * 400 + [(0, 0)]] * 3, 9)


def every_context_mode() -> bytes:
    """For each mode, a meta-block of literals whose contexts choose among four codes."""
    generator = random.Random(1)
    bits = Bits()
    for mode in range(4):
        bits.start_block(190, mode)
        bits.put(0b1_001_1, 5)  # Four literal codes.
        bits.put(0, 1)
        bits.simple_code(range(4), 2)
        bits.put(generator.getrandbits(128), 128)
        bits.put(0, 2)
        for _ in range(4):
            bits.simple_code(generator.sample(range(256), 4), 8)
        bits.simple_code([448], 10)  # 130 literals or more.
        bits.simple_code([0], 6)
        bits.put(190 - 130, 6)
        bits.put(generator.getrandbits(2 * 190), 2 * 190)
    return bits.finish()


def block_switches() -> bytes:
    """Commands and distances that take turns between two block types, and 70 literal codes."""
    generator = random.Random(1)
    bits = Bits()
    bits.put((10 * (3 + 3 + 5 + 5) - 1) << 3, 20)
    bits.put(0, 1)
    for count in (2, 3):  # Two types of commands, then of distances, in blocks of this many.
        bits.put(1, 4)
        bits.simple_code([1], 2)
        bits.simple_code([0], 5)
        bits.put(count - 1, 2)
    bits.put(0, 8)
    bits.put(5 << 4 | 6 << 1 | 1, 10)  # 70 literal codes, of which every context has the first.
    bits.put(0, 1)
    bits.simple_code([0], 7)
    bits.put(0, 1)
    bits.put(1, 5)  # Two distance codes, one for each type.
    bits.simple_code([0, 1], 1)
    bits.put(0b1111_0000, 9)
    for _ in range(70):
        bits.put(1 << 22, 38)  # The only code length is 8.
    for symbol, width in ((136, 10), (145, 10), (16, 6), (20, 6)):
        bits.simple_code([symbol], width)
    for number in range(40):
        if number > 0 and number % 2 == 0:
            bits.put(1, 2)
        width = 8 * (1 + number // 2 % 2)
        bits.put(generator.getrandbits(width), width)
        if number > 0 and number % 3 == 0:
            bits.put(2, 2)
        width = 1 + 2 * (number // 3 % 2)
        bits.put(generator.getrandbits(width), width)
    return bits.finish()
