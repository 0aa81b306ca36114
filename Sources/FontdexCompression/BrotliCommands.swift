/// A meta-block's insert-and-copy commands. RFC 7932 section 5.
struct BrotliCommands {
  struct Command {
    let insertLength: Int
    let copyLength: Int
    /// The copy has the last distance, and none follows in the stream.
    let impliesDistance: Bool
  }

  private typealias Meaning = (insert: LengthCode, copy: LengthCode)

  static var alphabetSize: Int { 704 }

  private static let meanings: [Meaning] = {
    let inserts = LengthCode.series(
      from: 0,
      extraBits: [0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12, 14, 24])
    let copies = LengthCode.series(
      from: 2,
      extraBits: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 24])
    let cells: [(insert: Int, copy: Int)] = [
      (0, 0), (0, 8), (0, 0), (0, 8), (8, 0), (8, 8), (0, 16), (16, 0), (8, 16), (16, 8), (16, 16),
    ]
    return (0..<alphabetSize).map { symbol in
      let cell = cells[symbol / 64]
      return (inserts[cell.insert + symbol / 8 % 8], copies[cell.copy + symbol % 8])
    }
  }()

  private let meanings: [Meaning] = Self.meanings
  private var blocks: BrotliBlockSwitch
  /// By block type.
  private let codes: [PrefixCode]
  private var code: PrefixCode

  init(blocks: BrotliBlockSwitch, codes: [PrefixCode]) {
    (self.blocks, self.codes, code) = (blocks, codes, codes[0])
  }

  /// Leaves enough bits ready for one literal.
  @inline(__always)
  mutating func read(_ reader: inout BitReader) -> Command {
    if _slowPath(blocks.remaining == 0) {
      reader = blocks.readNext(reader)
      code = codes[blocks.type]
    }
    blocks.remaining &-= 1
    let symbol = code.read(&reader)
    let meaning = meanings[symbol]
    let insertLength = meaning.insert.readReady(&reader)
    reader.refill(ifFewerThan: 24 + 15)
    return Command(
      insertLength: insertLength, copyLength: meaning.copy.readReady(&reader),
      impliesDistance: symbol < 128)
  }
}
