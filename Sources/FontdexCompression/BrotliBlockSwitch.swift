/// Literals, commands and distances each come in blocks of some type. RFC 7932 section 6.
struct BrotliBlockSwitch {
  private static let counts: [LengthCode] = LengthCode.series(
    from: 1,
    extraBits: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 24])

  let typeCount: Int
  private(set) var type: Int = 0
  /// How many more symbols are of this type.
  var remaining: Int = .max
  private var previousType: Int = 1
  private var codes: (type: PrefixCode, count: PrefixCode)?

  init(reading reader: inout BitReader, builder: PrefixCodeBuilder) throws(DecompressionError) {
    typeCount = reader.brotliCount()
    guard typeCount > 1 else { return }
    let typeCode = try builder.readBrotliCode(alphabetSize: typeCount + 2, from: &reader)
    let countCode = try builder.readBrotliCode(alphabetSize: Self.counts.count, from: &reader)
    codes = (typeCode, countCode)
    remaining = Self.counts[countCode.read(&reader)].read(&reader)
  }

  /// Starts the next block. The reader goes by value, or it would need an address, and the caller
  /// couldn't keep it in registers.
  @inline(never)
  mutating func readNext(_ start: BitReader) -> BitReader {
    guard let codes else { return start }
    var reader = start
    let symbol = codes.type.read(&reader)
    (previousType, type) = (
      type, symbol == 0 ? previousType : symbol == 1 ? (type + 1) % typeCount : symbol - 2
    )
    remaining = Self.counts[codes.count.read(&reader)].read(&reader)
    return reader
  }
}
