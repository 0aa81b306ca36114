/// The glyphs of a built font. Each is like an H, as thick as the font's weight, with a bar whose
/// height depends on the character.
struct Glyphs {
  typealias Point = (x: Int, y: Int)

  enum Drawing {
    case blank
    case contours([[Point]])
    /// The same as glyph 0, by way of a composite or a subroutine.
    case shared
  }

  static let widestAdvance: Int = 600
  /// Later glyphs share one outline and one advance, which keeps large generated collections small.
  private static let distinctCount: Int = 128

  let drawings: [Drawing]
  /// The last serves for all later glyphs.
  let advances: [Int]

  var count: Int { drawings.count }

  init(for ranges: [ClosedRange<UInt32>], of font: FontBuilder) {
    let codes = [0] + ranges.joined().prefix(0xFFFE)
    drawings = codes.enumerated().map { glyph, code in
      guard glyph > 0 else { return .contours(Self.contours(for: code, of: font)) }
      if code == 0x20 || font.blankCharacters.contains(code) { return .blank }
      return font.sharesOutlines || glyph >= Self.distinctCount
        ? .shared : .contours(Self.contours(for: code, of: font))
    }
    advances = codes.prefix(Self.distinctCount).map { code in
      let isDigit = (0x30...0x39).contains(code)
      let isFull = font.hasEqualAdvances ?? font.isFixedPitch || isDigit && font.hasTabularDigits
      return Self.widestAdvance - (isFull ? 0 : Int(code % 3) * 15)
    }
  }

  private static func contours(for code: UInt32, of font: FontBuilder) -> [[Point]] {
    let stroke = 20 + min(max(font.weightClass, 0), 1000) / 8
    let isSlanted = font.selection & 0x201 != 0
    func box(_ left: Int, _ bottom: Int, _ right: Int, _ top: Int, lean: Int = 0) -> [Point] {
      [(left, bottom), (left + lean, top), (right + lean, top), (right, bottom)]
        .map { x, y in (x + (isSlanted ? y / 5 : 0), y) }
    }
    let right = font.letterWidth
    let bar = 230 + Int(code % 6) * 25
    var boxes = [
      box(60, 0, 60 + stroke, 700), box(60, bar, right, bar + stroke),
      box(right - stroke, 0, right, 700, lean: font.lettering == .handwritten ? 70 : 0),
    ]
    if font.lettering == .serif {
      boxes += [box(10, 0, 110 + stroke, 40), box(right - 50 - stroke, 0, right + 50, 40)]
    }
    return boxes
  }

  func contours(of glyph: Int) -> [[Point]] {
    switch drawings[glyph] {
    case .blank: []
    case .contours(let contours): contours
    case .shared: contours(of: 0)
    }
  }

  func advance(of glyph: Int) -> Int { advances[min(glyph, advances.count - 1)] }

  var hmtx: [UInt8] {
    var table: [UInt8] = []
    for glyph in 0..<count {
      if glyph < advances.count { table.appendBigEndian(advances[glyph]) }
      table.appendBigEndian(contours(of: glyph).joined().lazy.map(\.x).min() ?? 0)
    }
    return table
  }
}
