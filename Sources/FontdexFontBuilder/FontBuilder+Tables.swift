import FontdexOpenType

extension FontBuilder {
  private static let firstVariationNameID: Int = 256

  private static func fixed(_ value: Double) -> Int { Int((value * 65536).rounded()) }

  func head(hasLongOffsets: Bool) -> [UInt8] {
    var table: [UInt8] = []
    table.appendBigEndian(0x10000, 0x10000, 0, 0x5F0F_3CF5, width: 4)  // version to magicNumber
    table.appendBigEndian(3, 1000)  // flags, unitsPerEm
    table.appendBigEndian(3_850_000_000, 3_850_000_000, width: 8)  // created, modified
    table.appendBigEndian(0, -200, 800, 800)  // bounds
    table.appendBigEndian(macStyle, 8, 2, hasLongOffsets ? 1 : 0, 0)
    return table
  }

  func hhea(advanceCount: Int) -> [UInt8] {
    var table: [UInt8] = []
    table.appendBigEndian(1, 0, 800, -200, 0, Glyphs.widestAdvance)
    table.appendBigEndian(0, 0, 800, 1, 0, 0, 0, 0, 0, 0, 0, advanceCount)
    return table
  }

  func maxp(glyphCount: Int) -> [UInt8] {
    var table: [UInt8] = []
    table.appendBigEndian(outlineFormat == .trueType ? 0x10000 : 0x5000, width: 4)
    table.appendBigEndian(glyphCount)
    if outlineFormat == .trueType { table.appendBigEndian(20, 5, 20, 5, 2, 0, 0, 0, 0, 0, 0, 1, 1) }
    return table
  }

  func os2(_ ranges: [ClosedRange<UInt32>]) -> [UInt8] {
    var table: [UInt8] = []
    table.appendBigEndian(4, Glyphs.widestAdvance, weightClass, widthClass, embeddingFlags)
    table.appendBigEndian(650, 600, 0, 75, 650, 600, 0, 350, 50, 300)  // scripts and strikeout
    table.appendBigEndian(familyClass << 8)
    table += panose
    table.appendBigEndian(1, 0, 0, 0, width: 4)  // ulUnicodeRange
    table.append(Tag(vendor))
    let (first, last) = (ranges.first?.lowerBound ?? 0, ranges.last?.upperBound ?? 0)
    table.appendBigEndian(selection, Int(min(first, 0xFFFF)), Int(min(last, 0xFFFF)))
    table.appendBigEndian(800, -200, 0, 800, 200)  // typographic and Windows line metrics
    table.appendBigEndian(1, 0, width: 4)  // ulCodePageRange
    table.appendBigEndian(500, 700, 0, 32, 1)  // sxHeight to usMaxContext
    return table
  }

  var post: [UInt8] {
    var table: [UInt8] = []
    table.appendBigEndian(0x30000, Self.fixed(italicAngle), width: 4)
    table.appendBigEndian(-100, 50)
    table.appendBigEndian(isFixedPitch ? 1 : 0, 0, 0, 0, 0, width: 4)
    return table
  }

  /// The axes' names, then each instance's style and PostScript name.
  var variationNames: [NameRecord] {
    let texts: [String?] = axes.map(\.tag) + instances.flatMap { [$0.style, $0.postScriptName] }
    return texts.enumerated().compactMap { index, text in
      text.map { NameRecord(Self.firstVariationNameID + index, $0) }
    }
  }

  var fvar: [UInt8] {
    var table: [UInt8] = []
    table.appendBigEndian(1, 0, 16, 2, axes.count, 20, instances.count, 6 + 4 * axes.count)
    for (index, axis) in axes.enumerated() {
      table.append(Tag(axis.tag))
      for value in [axis.range.lowerBound, axis.defaultValue, axis.range.upperBound] {
        table.appendBigEndian(Self.fixed(value), width: 4)
      }
      table.appendBigEndian(axis.isHidden ? 1 : 0, Self.firstVariationNameID + index)
    }
    for (index, instance) in instances.enumerated() {
      let nameID = Self.firstVariationNameID + axes.count + 2 * index
      table.appendBigEndian(nameID, 0)
      for value in instance.coordinates { table.appendBigEndian(Self.fixed(value), width: 4) }
      table.appendBigEndian(instance.postScriptName == nil ? 0xFFFF : nameID + 1)
    }
    return table
  }

  /// No glyph varies, but without the table FreeType doesn't take the font for a variable one.
  func gvar(glyphCount: Int) -> [UInt8] {
    let end = 20 + 2 * (glyphCount + 1)
    var table: [UInt8] = []
    table.appendBigEndian(1, 0, axes.count, 0, end >> 16, end, glyphCount, 0, end >> 16, end)
    return table + repeatElement(0, count: end - 20 + 4)
  }

  /// Features without lookups.
  static func layoutTable(features: [String]) -> [UInt8] {
    let listSize = 2 + 6 * features.count
    var table: [UInt8] = []
    table.appendBigEndian(1, 0, 10, 14, 12)  // version, and the three lists' offsets
    table.appendBigEndian(0, 0, features.count)
    for feature in features.sorted() {
      table.append(Tag(feature))
      table.appendBigEndian(listSize)
    }
    table.appendBigEndian(0, 0)
    return table
  }
}
