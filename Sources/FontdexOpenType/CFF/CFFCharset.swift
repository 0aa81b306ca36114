// An old CFF font makes an accented letter of two others, which it names by their codes in Adobe's
// Standard Encoding. Adobe's Technical Note 5176, section 13 and appendix B.
extension TableReader {
  /// The codes that the encoding uses. Their names are the standard strings from 1 on.
  private static let standardCodes: [ClosedRange<Int>] = [
    32...126, 161...175, 177...180, 182...189, 191...191, 193...200, 202...203, 205...208,
    225...225,
    227...227, 232...235, 241...241, 245...245, 248...251,
  ]

  func glyph(
    withStandardCode code: Int, inCharsetAt place: Int, count: Int, budget: inout WorkBudget
  )
    throws(ParseError) -> Int
  {
    let lack = ParseError.damaged("an accented letter names a glyph that isn't there")
    guard let name = Array(Self.standardCodes.joined()).firstIndex(of: code).map({ $0 + 1 }) else {
      throw lack
    }
    // In the default charset, each glyph has the string of its own number.
    guard place > 2 else { return name }
    var cursor = Cursor(
      try bytes(at: place, count: min(record.length - place, 1 + 4 * count), budget: &budget))
    let format = try cursor.uint8()
    var glyph = 1
    while glyph < count {
      let first = try cursor.uint16()
      let further = try format == 0 ? 0 : format == 1 ? cursor.uint8() : cursor.uint16()
      if (first...first + further).contains(name) { return glyph + name - first }
      glyph += further + 1
    }
    throw lack
  }
}
