/// The box around a glyph's points, in font units.
struct GlyphBox {
  var left: Int = .max
  var bottom: Int = .max
  var right: Int = .min
  var top: Int = .min

  var isEmpty: Bool { left > right }
  var edges: [Int] { isEmpty ? [0, 0, 0, 0] : [left, bottom, right, top] }

  @inline(__always)
  mutating func add(x: Int, y: Int) {
    (left, bottom, right, top) = (min(left, x), min(bottom, y), max(right, x), max(top, y))
  }

  mutating func add(_ other: GlyphBox, movedBy offset: (x: Int, y: Int) = (0, 0)) {
    guard !other.isEmpty else { return }
    add(x: other.left + offset.x, y: other.bottom + offset.y)
    add(x: other.right + offset.x, y: other.top + offset.y)
  }
}

extension GlyphBox {
  init(at cursor: inout Cursor) throws(ParseError) {
    self.init(
      left: try cursor.int16(), bottom: try cursor.int16(), right: try cursor.int16(),
      top: try cursor.int16())
  }
}

extension Outline.Point {
  /// The nearest point that a font can store; `nil` if there is none.
  @inline(__always)
  var whole: (x: Int, y: Int)? {
    // Converting cuts toward zero, and is far quicker than the library's rounding.
    guard x >= -32768, x <= 32767, y >= -32768, y <= 32767 else { return nil }
    return (Int(x + 32768.5) &- 32768, Int(y + 32768.5) &- 32768)
  }
}

/// Writes `glyf` and `loca`, a glyph at a time.
struct GlyfWriter {
  private(set) var glyf: [UInt8] = []
  private var ends: [Int] = [0]
  private let prefersLongOffsets: Bool

  static var farPoint: ParseError { .damaged("a glyph has a point that no font can store") }

  init(capacity: Int, prefersLongOffsets: Bool = false) {
    self.prefersLongOffsets = prefersLongOffsets
    glyf.reserveCapacity(capacity)
  }

  var hasLongOffsets: Bool { prefersLongOffsets || glyf.count > 0x1FFFE }

  var loca: [UInt8] {
    var table: [UInt8] = []
    table.reserveCapacity(4 * ends.count)
    for end in ends {
      if hasLongOffsets { table.append(word: end >> 16) }
      table.append(word: hasLongOffsets ? end : end / 2)
    }
    return table
  }

  /// Follows each glyph, and stands alone for an empty one.
  mutating func endGlyph() throws(ParseError) {
    if glyf.count % 2 == 1 { glyf.append(0) }
    try Limit.check(glyf.count, atMost: Limit.expandedBytes, "bytes of glyphs")
    ends.append(glyf.count)
  }

  mutating func setBox(_ box: GlyphBox, of glyph: Int) {
    glyf.set(words: box.edges, at: ends[glyph] + 2)
  }

  /// Its box is to be set afterwards.
  mutating func addComposite(parts: some Collection<UInt8>, instructions: Bytes?) {
    glyf.append(word: -1)
    glyf += repeatElement(0, count: 8)
    glyf += parts
    guard let instructions else { return }
    glyf.append(word: instructions.count)
    glyf += instructions.buffer
  }

  /// Rounds the points, and returns their box.
  mutating func addSimple(
    _ nodes: [Outline.Node], contours: [Range<Int>], instructions: Bytes, overlaps: Bool
  )
    throws(ParseError) -> GlyphBox
  {
    let start = glyf.count
    glyf.append(word: contours.count)
    glyf += repeatElement(0, count: 8)
    for contour in contours { glyf.append(word: contour.upperBound - 1) }
    glyf.append(word: instructions.count)
    glyf += instructions.buffer
    let box = withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 5 * nodes.count) { scratch in
      add(nodes, overlaps: overlaps, using: scratch)
    }
    guard let box else { throw Self.farPoint }
    glyf.set(word: box.left, at: start + 2)
    glyf.set(word: box.bottom, at: start + 4)
    glyf.set(word: box.right, at: start + 6)
    glyf.set(word: box.top, at: start + 8)
    return box
  }

  /// The scratch has a byte for each point's flags, and two for each of its steps.
  private mutating func add(
    _ nodes: [Outline.Node], overlaps: Bool, using scratch: UnsafeMutableBufferPointer<UInt8>
  )
    -> GlyphBox?
  {
    var (flags, across, upward) = (0, nodes.count, 3 * nodes.count)
    /// Returns the step's flags as they stand for x.
    @inline(__always)
    func code(_ step: Int, at place: inout Int) -> UInt8 {
      guard step != 0 else { return 0x10 }
      guard abs(step) > 255 else {
        scratch[place] = UInt8(truncatingIfNeeded: abs(step))
        place &+= 1
        return step > 0 ? 0x12 : 0x02
      }
      (scratch[place], scratch[place &+ 1]) = (
        UInt8(truncatingIfNeeded: step >> 8), UInt8(truncatingIfNeeded: step)
      )
      place &+= 2
      return 0
    }
    var box = GlyphBox()
    var pen = (x: 0, y: 0)
    var (lastFlag, repeats): (UInt8?, UInt8) = (nil, 0)
    for node in nodes {
      guard let point = node.place.whole else { return nil }
      box.add(x: point.x, y: point.y)
      let flag =
        node.flags & 1 | (overlaps && lastFlag == nil ? 0x40 : 0)
        | code(point.x &- pen.x, at: &across)
        | code(point.y &- pen.y, at: &upward) << 1
      pen = point
      if flag == lastFlag, repeats < .max {
        if repeats == 0 { flags &+= 1 }
        repeats &+= 1
        (scratch[flags &- 2], scratch[flags &- 1]) = (flag | 0x08, repeats)
      } else {
        (lastFlag, repeats, scratch[flags]) = (flag, 0, flag)
        flags &+= 1
      }
    }
    glyf += UnsafeBufferPointer(rebasing: scratch[..<flags])
    glyf += UnsafeBufferPointer(rebasing: scratch[nodes.count..<across])
    glyf += UnsafeBufferPointer(rebasing: scratch[3 * nodes.count..<upward])
    return box
  }
}
