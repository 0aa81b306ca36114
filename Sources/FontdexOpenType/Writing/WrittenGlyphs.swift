/// The outlines of a font that is being written, and what its other tables need to know of them.
struct WrittenGlyphs {
  struct Glyph {
    /// Its number in the original.
    let source: Int
    var box: GlyphBox = GlyphBox()
    /// Where the pen stands before it, in the frame of its points.
    var origin: Int = 0
    /// In a TrueType font, the top edge at the default position, and how far the pen's places above and below have moved.
    var vertical: (storedTop: Int, top: Int, bottom: Int)?
  }

  var tables: [Tag: [UInt8]] = [:]
  var glyphs: [Glyph]
  var hasLongOffsets: Bool = false
}

extension WrittenGlyphs {
  /// TrueType glyphs in the order given, and then any parts that they need.
  ///
  /// - Parameters:
  ///   - sources: The glyphs' numbers in the original.
  ///   - set: The original at its position.
  ///   - overlaps: Whether contours may overlap, as a variable font's do. Apple's systems must be told.
  ///   - budget: Pays for the work.
  /// - Throws: If a glyph is damaged.
  init(trueType sources: [Int], of set: GlyphSet, overlaps: Bool, budget: inout WorkBudget)
    throws(ParseError)
  {
    let original = try set.trueType(budget: &budget)
    glyphs = sources.map { Glyph(source: $0) }
    var numbers = [Int](repeating: -1, count: set.count)
    for (number, source) in sources.enumerated().reversed() { numbers[source] = number }
    var writer = GlyfWriter(capacity: original.table.length / set.count * sources.count * 5 / 4)
    var composites = [[CompositeGlyph.Part]]()

    while composites.count < glyphs.count {
      let number = composites.count
      let glyph = try original.glyph(glyphs[number].source, budget: &budget)
      let origin = glyph.origin(
        givenBearing: try set.bearing(of: glyphs[number].source, budget: &budget))
      guard let start = Outline.Point(origin, glyph.shift.top).whole,
        let end = Outline.Point(0, glyph.shift.bottom).whole
      else { throw GlyfWriter.farPoint }
      glyphs[number].origin = start.x
      glyphs[number].vertical = (glyph.storedCorner.top, start.y, end.y)
      composites.append(glyph.parts)
      if !glyph.nodes.isEmpty {
        glyphs[number].box = try writer.addSimple(
          glyph.nodes, contours: glyph.contours, instructions: glyph.instructions,
          overlaps: overlaps || glyph.nodes[0].flags & 0x40 != 0)
      } else if !glyph.parts.isEmpty {
        var parts: [UInt8] = []
        parts.reserveCapacity(16 * glyph.parts.count)
        for part in glyph.parts {
          guard part.glyph < set.count else {
            throw .damaged("a glyph has a part that isn't there")
          }
          if numbers[part.glyph] < 0 {
            numbers[part.glyph] = glyphs.count
            glyphs.append(Glyph(source: part.glyph))
          }
          try part.append(as: numbers[part.glyph], overlaps: overlaps && parts.isEmpty, to: &parts)
        }
        let hasInstructions = glyph.parts.contains { $0.flags & 0x100 != 0 }
        writer.addComposite(parts: parts, instructions: hasInstructions ? glyph.instructions : nil)
      }
      try writer.endGlyph()
    }

    func box(of number: Int, depth: Int) throws(ParseError) -> GlyphBox {
      let parts = composites[number]
      guard !parts.isEmpty else { return glyphs[number].box }
      guard depth < CompositeGlyph.depthLimit else {
        throw .damaged("a glyph's parts nest too deeply")
      }
      var whole = GlyphBox()
      if parts.allSatisfy(\.isOnlyMoved) {
        for part in parts {
          whole.add(
            try box(of: numbers[part.glyph], depth: depth + 1), movedBy: part.offset.whole ?? (0, 0)
          )
        }
      } else {
        for node in try original.resolved(glyphs[number].source, budget: &budget).nodes {
          guard let point = node.place.whole else { throw GlyfWriter.farPoint }
          whole.add(x: point.x, y: point.y)
        }
      }
      (glyphs[number].box, composites[number]) = (whole, [])
      writer.setBox(whole, of: number)
      return whole
    }
    for number in composites.indices { _ = try box(of: number, depth: 0) }
    (tables[.loca], hasLongOffsets) = (writer.loca, writer.hasLongOffsets)
    // Browsers refuse a table of no bytes.
    tables[.glyf] = writer.glyf.isEmpty ? [0] : writer.glyf
  }
}

extension CompositeGlyph.Part {
  fileprivate func append(as glyph: Int, overlaps: Bool, to bytes: inout [UInt8]) throws(ParseError)
  {
    guard let (first, second) = anchor ?? offset.whole else { throw GlyfWriter.farPoint }
    let narrow = anchor == nil ? -128...127 : 0...255
    let isWide = !narrow.contains(first) || !narrow.contains(second)
    bytes.append(word: flags & ~1 | (isWide ? 1 : 0) | (overlaps ? 0x400 : 0))
    bytes.append(word: glyph)
    if isWide { bytes.append(word: first) }
    bytes.append(word: isWide ? second : first << 8 | second & 0xFF)
    guard flags & 0xC8 != 0 else { return }
    var scales = [xAxis.x, xAxis.y, yAxis.x, yAxis.y]
    if flags & 0x48 != 0 { scales = flags & 0x08 != 0 ? [xAxis.x] : [xAxis.x, yAxis.y] }
    for scale in scales { bytes.append(word: Int(scale * 16384)) }
  }
}
