import FontdexModel
import FontdexOpenType

/// The entries of a PDF's font descriptor (ISO 32000-1, section 9.8), in thousandths of an em.
public struct PDFFontDescriptor: Hashable, Codable, Sendable {
  /// `FontName`. A variable font's is that of its `staticData()`.
  public let fontName: String
  /// `Flags`: fixed pitch, serif, symbolic or nonsymbolic, script and italic.
  public let flags: Int
  /// `FontBBox`. A variable font's is that of its default position.
  public let boundingBox: FontFace.Bounds
  /// `ItalicAngle`, in degrees counter-clockwise from upright.
  public let italicAngle: Double
  /// `Ascent`
  public let ascent: Int
  /// `Descent`, which is negative.
  public let descent: Int
  /// `CapHeight`: as the font states it, else the height of its H, else the ascent.
  public let capHeight: Int
  /// `XHeight`: as the font states it, else the height of its x.
  public let xHeight: Int?
  /// `StemV`: the mean thickness of the letter l, else an estimate from the weight.
  public let stemV: Int
  /// `MissingWidth`: the advance of glyph 0.
  public let missingWidth: Int
}

extension FontFace {
  /// What a PDF says of this font.
  public func pdfDescriptor() throws -> PDFFontDescriptor {
    let descriptor = try staticDescriptor()
    let unit = 1000 / Double(max(lineMetrics.unitsPerEm, 1))
    func scaled(_ value: Int) -> Int { Int((Double(value) * unit).rounded()) }
    func height(of letter: Unicode.Scalar) throws -> Int? {
      try glyph(for: letter).flatMap(bounds(of:))?.yMax
    }
    let (box, angle) = try reading { (face) throws(ParseError) in
      (
        try face.tables().head?.bounds ?? (left: 0, bottom: 0, right: 0, top: 0),
        try face.tables().post?.italicAngle.decimal ?? 0
      )
    }
    let stem = try glyph(for: "l").flatMap { glyph in
      try reading { (face) throws(ParseError) in try face.ink(of: glyph) }
    }
    let thickness = stem.map { min($0.area / max($0.top - $0.bottom, 1) * unit, 1000) }
    let italicAngle = coordinates["slnt"].flatMap { $0 == 0 ? nil : $0 } ?? angle
    let isSymbolic = descriptor.traits.contains(.symbol) || !descriptor.scripts.contains("Latn")
    let flags: [(bit: Int, isSet: Bool)] = [
      (1, descriptor.traits.contains(.monospace)), (2, descriptor.category == .serif),
      (isSymbolic ? 4 : 32, true),
      (8, descriptor.category == .handwriting),
      (64, descriptor.slant != .normal || italicAngle != 0),
    ]
    return PDFFontDescriptor(
      fontName: descriptor.postScriptName, flags: flags.reduce(0) { $0 | ($1.isSet ? $1.bit : 0) },
      boundingBox: Bounds(
        xMin: scaled(box.left), yMin: scaled(box.bottom), xMax: scaled(box.right),
        yMax: scaled(box.top)),
      italicAngle: italicAngle, ascent: scaled(lineMetrics.ascender),
      descent: -abs(scaled(lineMetrics.descender)),
      capHeight: scaled(try lineMetrics.capHeight ?? height(of: "H") ?? lineMetrics.ascender),
      xHeight: try (lineMetrics.xHeight ?? height(of: "x")).map(scaled),
      stemV: thickness.map { Int($0.rounded()) } ?? descriptor.weight.rawValue / 5,
      missingWidth: scaled(try advance(of: 0)))
  }
}
