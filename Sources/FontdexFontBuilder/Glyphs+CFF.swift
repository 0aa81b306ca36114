// The Compact Font Format, in both its versions.
extension Glyphs {
  private enum Operator {
    static let lineTo: UInt8 = 5
    static let leave: UInt8 = 11
    static let endChar: UInt8 = 14
    static let moveTo: UInt8 = 21
    static let callGlobal: UInt8 = 29
  }

  /// Glyph names come from the standard strings, in order.
  var cff: [UInt8] {
    let charStrings = (0..<count).map { glyph in
      let width = advance(of: glyph) - Self.widestAdvance
      return (width == 0 ? [] : Self.operands(width)) + program(of: glyph) + [Operator.endChar]
    }
    // These are defaultWidthX and nominalWidthX.
    let privateValues =
      Self.operands(Self.widestAdvance) + [20] + Self.operands(Self.widestAdvance) + [21]
    var charset: [UInt8] = [2]
    charset.appendBigEndian(1, max(count - 2, 0))
    func front(size: Int) -> [UInt8] {
      let privateStart = size + charset.count
      var top: [UInt8] = Self.operands(size) + [15]
      top += Self.operands(privateValues.count, privateStart) + [18]
      top += Self.operands(privateStart + privateValues.count) + [17]
      let subroutine = program(of: 0) + [Operator.leave]
      let indexes: [[[UInt8]]] = [[Array("Built".utf8)], [top], [], [subroutine]]
      return [1, 0, 4, 4] + indexes.flatMap { Self.index($0) }
    }
    return front(size: front(size: 0).count) + charset + privateValues + Self.index(charStrings)
  }

  var cff2: [UInt8] {
    let subroutines = Self.index([program(of: 0)], countWidth: 4)
    let fonts = Self.index([Self.operands(0, 0) + [18]], countWidth: 4)
    func front(size: Int) -> [UInt8] {
      let top = Self.operands(size) + [12, 36] + Self.operands(size + fonts.count) + [17]
      return [2, 0, 5, 0, UInt8(top.count)] + top + subroutines
    }
    return front(size: front(size: 0).count) + fonts
      + Self.index((0..<count).map(program), countWidth: 4)
  }

  private func program(of glyph: Int) -> [UInt8] {
    if case .shared = drawings[glyph] { return [32, Operator.callGlobal] }  // the first, at -107
    var program: [UInt8] = []
    var pen: Point = (0, 0)
    for contour in contours(of: glyph) {
      for (position, point) in contour.reversed().enumerated() {
        program += Self.operands(point.x - pen.x, point.y - pen.y)
        program.append(position == 0 ? Operator.moveTo : Operator.lineTo)
        pen = point
      }
    }
    return program
  }

  private static func index(_ items: [[UInt8]], countWidth: Int = 2) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.appendBigEndian(items.count, width: countWidth)
    guard !items.isEmpty else { return bytes }
    bytes.append(3)
    var offset = 1
    for length in items.map(\.count) + [0] {
      bytes.appendBigEndian(offset, width: 3)
      offset += length
    }
    return bytes + items.joined()
  }

  private static func operands(_ values: Int...) -> [UInt8] {
    values.flatMap { [28, UInt8(truncatingIfNeeded: $0 >> 8), UInt8(truncatingIfNeeded: $0)] }
  }
}
