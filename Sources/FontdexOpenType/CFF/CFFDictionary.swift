import FontdexSupport

/// A Top, Font or Private DICT. Only the few entries that lead to outlines are read at once.
struct CFFDictionary {
  /// An escaped operator is 1200 plus its second byte.
  typealias Entry = (key: Int, values: [Float])

  private let bytes: Bytes
  private(set) var charset: Int = 0
  private(set) var charStrings: Int?
  private(set) var privateRange: Range<Int>?
  /// It counts from the start of the Private DICT.
  private(set) var subroutines: Int?
  private(set) var fontArray: Int?
  private(set) var fontSelector: Int?
  private(set) var variationStore: Int?
  private(set) var variationIndex: Int = 0

  init(parsing bytes: Bytes) throws(ParseError) {
    self.bytes = bytes
    var cursor = Cursor(bytes)
    // No entry that we need has more than two operands.
    var before = 0
    var last = 0
    while !cursor.isAtEnd {
      let byte = try cursor.uint8()
      guard byte < 28 else {
        before = last
        last = try Self.operand(startingWith: byte, from: &cursor)
        continue
      }
      switch byte == 12 ? 1200 + (try cursor.uint8()) : byte {
      case 15: charset = last
      case 17: charStrings = last
      case 18: privateRange = last..<last + max(before, 0)
      case 19: subroutines = last
      case 22: variationIndex = last
      case 24: variationStore = last
      case 1236: fontArray = last
      case 1237: fontSelector = last
      default: break
      }
    }
  }

  /// Every entry, with its values blended as they are at a table's position.
  func entries(of table: CFFTable, budget: inout WorkBudget) throws(ParseError) -> [Entry] {
    try budget.spend(64 * bytes.count)
    var entries: [Entry] = []
    var stack = UniqueBuffer<Float>(capacity: 48)
    var cursor = Cursor(bytes)
    while !cursor.isAtEnd {
      switch try cursor.uint8() {
      case 23: try stack.blend(by: try table.scalars(ofSet: variationIndex, budget: &budget))
      case 30: stack.append(try cursor.real())
      case let byte where byte >= 28:
        stack.append(Float(try Self.operand(startingWith: byte, from: &cursor)))
      case let byte:
        entries.append(
          (byte == 12 ? 1200 + (try cursor.uint8()) : byte, stack.withElements { Array($0) }))
        stack.removeAll()
      }
    }
    return entries
  }

  /// What each half of a byte stands for in a real number. The sixteenth value ends it.
  static let realDigits: [String] = [
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", ".", "e", "e-", "", "-",
  ]

  /// Real numbers are stepped over, since no offset is one.
  @inline(__always)
  private static func operand(startingWith byte: Int, from cursor: inout Cursor) throws(ParseError)
    -> Int
  {
    switch byte {
    case 29: return try cursor.int32()
    case 30:
      while try cursor.uint8() & 0x0F != 0x0F {}
      return 0
    default: return try cursor.compactInteger(startingWith: byte)
    }
  }
}

extension Cursor {
  fileprivate mutating func real() throws(ParseError) -> Float {
    var text = ""
    while true {
      let byte = try uint8()
      for digit in [byte >> 4, byte & 15] {
        guard digit < 15 else { return Float(text) ?? 0 }
        text += CFFDictionary.realDigits[digit]
      }
    }
  }

  /// An integer in the form that DICTs and charstrings share.
  @inline(__always)
  mutating func compactInteger(startingWith byte: Int) throws(ParseError) -> Int {
    guard byte >= 32 else {
      guard byte == 28 else { throw .damaged("a CFF number is invalid") }
      return try int16()
    }
    if byte < 247 { return byte &- 139 }
    if byte < 251 { return (byte &- 247) &* 256 &+ (try uint8()) &+ 108 }
    guard byte < 255 else { throw .damaged("a CFF number is invalid") }
    return (251 &- byte) &* 256 &- (try uint8()) &- 108
  }
}
