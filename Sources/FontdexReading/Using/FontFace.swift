import FontdexModel
import FontdexOpenType
import FontdexSupport
import Foundation

/// An open font: its glyphs, their widths and its bytes. Threads can share one.
///
/// ```swift
/// let face = try run.open()
/// let width = try face.width(of: "Hello", size: 12)
/// ```
///
/// Measurements are in font units. It does no shaping, so kerning and ligatures are left to a shaper.
/// A face keeps its file open, and reads only the parts that are asked for.
public struct FontFace: Sendable {
  /// A rectangle in font units, with y rising from the baseline.
  public struct Bounds: Hashable, Codable, Sendable {
    /// The left edge.
    public let xMin: Int
    /// The bottom edge.
    public let yMin: Int
    /// The right edge.
    public let xMax: Int
    /// The top edge.
    public let yMax: Int
  }

  /// One glyph of a text.
  public struct Glyph: Hashable, Sendable {
    /// Its number in the font; 0 if the font lacks the character.
    public let number: Int
    /// How far it moves the pen, in font units.
    public let advance: Int
    /// The characters that it stands for, as a PDF's `ToUnicode` map needs them.
    public let text: String
  }

  /// The font that was opened. Its own `coordinates` are those of its named instance.
  public let descriptor: FontDescriptor
  /// The value of each axis, within the axis's range; empty for a static font.
  public let coordinates: [String: Double]
  /// The number of glyphs. Glyph 0 is the one for a missing character.
  public let glyphCount: Int
  /// The size of the em and the line metrics, at these coordinates.
  public let lineMetrics: FontMetrics
  /// The tags of its tables.
  public let tableTags: [String]

  /// The file's bytes, and the face in them that was last asked about. The fonts of one file may share these.
  private let open: Locked<(bytes: ByteSource, index: Int, face: OpenFace)>
  let source: FontSource

  /// Whether the licence bits let the font be embedded in a document. They are no legal advice.
  public var allowsEmbedding: Bool { descriptor.embeddingProhibition == nil }

  /// Whether the licence bits let a part of the font be embedded.
  public var allowsSubsetting: Bool { allowsEmbedding && !descriptor.forbidsSubsetting }

  fileprivate init(
    _ font: FontDescriptor, at values: [String: Double], sharing other: FontFace? = nil
  ) throws {
    if let (tag, _) = values.first(where: { !$1.isFinite }) {
      throw FontdexError(.invalidArgument, "the value for the axis '\(tag)' isn't a number")
    }
    let source = try other?.source ?? FontSource(of: font)
    self.source = source
    descriptor = font
    var coordinates: [String: Double] = [:]
    for axis in font.axes {
      let value = values[axis.tag] ?? font.coordinates[axis.tag] ?? axis.defaultValue
      coordinates[axis.tag] = min(max(value, axis.minimum), axis.maximum)
    }
    self.coordinates = coordinates
    if let other {
      open = other.open
    } else {
      let bytes = try source.open()
      let face = try source.reading { () throws(ParseError) in
        try OpenFace(bytes, faceIndex: font.faceIndex)
      }
      open = Locked((bytes, font.faceIndex, face))
    }
    (glyphCount, lineMetrics, tableTags) = try Self.ask(open, of: font, at: coordinates, in: source)
    {
      (face) throws(ParseError) in
      (
        try face.tables().maxp?.glyphCount ?? 0, try face.variedMetrics(),
        face.face.records.map(\.tag.text)
      )
    }
  }

  /// Another font of the same file, or this one at other coordinates, with no need to unpack the file again.
  package func opening(_ font: FontDescriptor, at coordinates: [String: Double] = [:]) throws
    -> FontFace
  {
    try FontFace(font, at: coordinates, sharing: self)
  }

  /// The glyph of a character; `nil` if the font has none.
  public func glyph(for character: Unicode.Scalar) throws -> Int? {
    try reading { (face) throws(ParseError) in try face.glyph(of: character) }
  }

  /// How far a glyph moves the pen.
  public func advance(of glyph: Int) throws -> Int {
    try check(glyph)
    return try reading { (face) throws(ParseError) in try face.advance(of: glyph) }
  }

  /// The box around a glyph's outline; `nil` if it has none.
  public func bounds(of glyph: Int) throws -> Bounds? {
    try check(glyph)
    func whole(_ value: Double) -> Int { Int(min(max(value, -1e9), 1e9).rounded()) }
    return try reading { (face) throws(ParseError) in try face.ink(of: glyph, isFine: true) }.map {
      Bounds(
        xMin: whole($0.left), yMin: whole($0.bottom), xMax: whole($0.right), yMax: whole($0.top))
    }
  }

  /// The glyphs that draw a text, in its order.
  ///
  /// A letter and its accents are composed or taken apart as the font needs, and a variation selector chooses its form.
  /// Joiners and line breaks have no glyph.
  public func glyphs(for text: String) throws -> [Glyph] {
    var glyphs: [Glyph] = []
    try forEachGlyph(of: text) { number, advance, character, selector in
      glyphs.append(
        Glyph(
          number: number, advance: advance,
          text: String(character) + (selector.map { String($0) } ?? "")))
    }
    return glyphs
  }

  /// The sum of the advances of a text's glyphs at a size, in the size's unit.
  public func width(of text: String, size: Double) throws -> Double {
    var total = 0
    try forEachGlyph(of: text) { _, advance, _, _ in total += advance }
    return Double(total) * size / Double(max(lineMetrics.unitsPerEm, 1))
  }

  private func forEachGlyph(
    of text: String,
    _ body: (
      _ number: Int, _ advance: Int, _ character: Unicode.Scalar, _ selector: Unicode.Scalar?
    ) -> Void
  ) throws {
    try reading { (face) throws(ParseError) in
      func add(_ character: Unicode.Scalar, selector: Unicode.Scalar? = nil) throws(ParseError) {
        face.renewBudget()
        let form = try selector.flatMap { (selector) throws(ParseError) in
          try face.glyph(of: character, selector: selector)
        }
        let number = if let form { form } else { try face.glyph(of: character) ?? 0 }
        body(number, try face.advance(of: number), character, form == nil ? nil : selector)
      }
      guard !text.isPrintableASCII else {
        for character in text.unicodeScalars { try add(character) }
        return
      }
      for character in text {
        let drawn = ClusterRequirement(character).scalars { (try? face.glyph(of: $0)) != nil }
        let selector = character.unicodeScalars.dropFirst().first {
          $0.properties.isVariationSelector
        }
        for scalar in drawn { try add(scalar, selector: scalar == drawn[0] ? selector : nil) }
      }
    }
  }

  /// The bytes of a table, such as `"GSUB"` or `"CFF "`; `nil` if the font lacks it.
  public func table(_ tag: String) throws -> Data? {
    try reading { (face) throws(ParseError) in
      guard tag.utf8.count <= 4, let record = face.face.record(Tag(tag)) else { return nil }
      return Data(try face.face.copy(of: record))
    }
  }

  /// This one face as a plain TTF or OTF file, whatever it was stored in. A variable font stays variable.
  public func standaloneData() throws -> Data {
    try reading { (face) throws(ParseError) in Data(try face.face.standaloneFont()) }
  }

  /// The whole file, or for a face of a collection a file of its own.
  package func fileData() throws -> Data {
    guard descriptor.container.format.extraction == .wholeFile else { return try standaloneData() }
    let bytes = try source.open()
    return try source.reading { () throws(ParseError) in
      try Limit.check(source.size, atMost: Limit.expandedBytes, "bytes in one file")
      return Data(try bytes.copy(at: 0, count: source.size))
    }
  }

  package func reading<Value>(_ body: (OpenFace) throws(ParseError) -> Value) throws -> Value {
    try surveying { (face) throws(ParseError) in
      face.renewBudget()
      return try body(face)
    }
  }

  /// Questions about a whole font share one budget, so that a file's many instances can't multiply the work.
  func surveying<Value>(_ body: (OpenFace) throws(ParseError) -> Value) throws -> Value {
    try Self.ask(open, of: descriptor, at: coordinates, in: source, body)
  }

  private static func ask<Value>(
    _ open: Locked<(bytes: ByteSource, index: Int, face: OpenFace)>, of font: FontDescriptor,
    at coordinates: [String: Double], in source: FontSource,
    _ body: (OpenFace) throws(ParseError) -> Value
  ) throws -> Value {
    try open.withValue { open in
      try source.reading { () throws(ParseError) in
        if open.index != font.faceIndex {
          open = (open.bytes, font.faceIndex, try OpenFace(open.bytes, faceIndex: font.faceIndex))
        }
        open.face.coordinates = coordinates
        return try body(open.face)
      }
    }
  }

  func check(_ glyph: Int) throws {
    guard !(0..<glyphCount).contains(glyph) else { return }
    throw FontdexError(
      .invalidArgument, path: descriptor.path,
      "it has \(counted(glyphCount, "glyph")), and no glyph \(glyph)")
  }
}

extension FontDescriptor {
  /// Opens this font.
  ///
  /// - Parameter coordinates: Axis values by tag, in place of the descriptor's own. A value is kept within its
  ///   axis's range, and a tag that the font lacks is ignored.
  /// - Returns: The open font.
  /// - Throws: `FontdexError` if the file is gone, is damaged, or has changed since it was indexed.
  public func open(at coordinates: [String: Double] = [:]) throws -> FontFace {
    try FontFace(self, at: coordinates)
  }
}

extension OpenFace {
  fileprivate func variedMetrics() throws(ParseError) -> FontMetrics {
    let tables = try tables()
    var metrics =
      tables.metrics
      ?? FontMetrics(unitsPerEm: tables.head?.unitsPerEm ?? 1000, ascender: 0, descender: 0)
    let deltas = try face.metricDeltas(at: try position(), budget: &budget)
    if let lines = tables.lineMetrics.moved(by: deltas).inForce?.values {
      (metrics.ascender, metrics.descender, metrics.lineGap) = (
        lines.ascender, lines.descender, lines.lineGap
      )
    }
    metrics.capHeight = metrics.capHeight.map { $0 + (deltas["cpht"] ?? 0) }
    metrics.xHeight = metrics.xHeight.map { $0 + (deltas["xhgt"] ?? 0) }
    return metrics
  }
}

extension LineMetrics {
  /// With the deltas of `MVAR`. `hhea` has none of its own, and text engines give it the typographic ones.
  func moved(by deltas: [String: Int]) -> LineMetrics {
    func typographicallyMoved(_ values: Values) -> Values {
      Values(
        ascender: values.ascender + (deltas["hasc"] ?? 0),
        descender: values.descender + (deltas["hdsc"] ?? 0),
        lineGap: values.lineGap + (deltas["hlgp"] ?? 0))
    }
    return LineMetrics(
      hhea: hhea.map(typographicallyMoved), typographic: typographic.map(typographicallyMoved),
      windows: windows.map {
        Values(
          ascender: $0.ascender + (deltas["hcla"] ?? 0),
          descender: $0.descender - (deltas["hcld"] ?? 0), lineGap: 0)
      },
      usesTypographic: usesTypographic)
  }
}
