/// The few entries of a Top, Font or Private DICT that lead to outlines.
struct CFFDictionary {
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
