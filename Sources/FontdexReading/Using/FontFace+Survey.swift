import FontdexModel
import FontdexOpenType
import FontdexSupport

// What the reviews and the generators ask of a whole font.
extension FontFace {
  /// The advances of some characters, in font units and in the characters' order.
  package struct Advances: Equatable, Sendable {
    package let characters: [Int]
    package let values: [Int]
  }

  /// What each glyph draws.
  package struct Drawings {
    package let inks: [Ink?]
    package let mapping: [(character: Int, glyph: Int)]
  }

  /// All three sets, at its coordinates.
  package func allLineMetrics() throws -> LineMetrics {
    try surveying { (face) throws(ParseError) in
      try face.tables().lineMetrics.moved(
        by: try face.face.metricDeltas(at: try face.position(), budget: &face.budget))
    }
  }

  package func declarations() throws -> FaceDeclarations {
    try surveying { (face) throws(ParseError) in
      try FaceDeclarations(try face.tables(), budget: &face.budget)
    }
  }

  /// Each spelling of a name that Windows would see, or else that any system would.
  package func names(withID nameID: Int) -> [String] {
    let names = try? surveying { (face) throws(ParseError) in
      let records = try face.tables().names.table.records(of: nameID).prefix(100)
      return (records.filter { $0.platform == 3 }.nonEmpty ?? Array(records)).compactMap(
        \.trimmedText)
    }
    return names ?? []
  }

  /// The names of its stylistic sets and character variants; none if they can't be read.
  package func featureNames() -> [String: String] {
    (try? surveying { (face) throws(ParseError) in
      try face.tables().featureNames(budget: &face.budget)
    }) ?? [:]
  }

  /// The characters that its `cmap` maps, blank letters included.
  package func mappedCharacters() -> CharacterCoverage? {
    try? surveying { (face) throws(ParseError) in try face.mappedCharacters() }
  }

  /// The advances of all of its characters; `nil` if they can't be known.
  package func advances() -> Advances? {
    try? surveying { (face) throws(ParseError) in
      let mapping = try face.mapping()
      var values: [Int] = []
      for (_, glyph) in mapping { values.append(try face.advance(of: glyph)) }
      return Advances(characters: mapping.map(\.character), values: values)
    }
  }

  /// The advance of each character of a text; `nil` if it lacks one.
  package func advances(of text: String) -> [Int]? {
    try? surveying { (face) throws(ParseError) in
      var advances: [Int] = []
      advances.reserveCapacity(text.utf8.count)
      for character in text.unicodeScalars {
        guard let glyph = try face.glyph(of: character) else { return nil }
        advances.append(try face.advance(of: glyph))
      }
      return advances
    }
  }

  /// The ink of some characters, with `nil` for each that it can't draw.
  package func inks(of characters: [Unicode.Scalar]) -> [Ink?] {
    characters.map { character in
      try? surveying { (face) throws(ParseError) in
        guard let glyph = try face.glyph(of: character) else { return nil }
        return try face.ink(of: glyph)
      }
    }
  }

  /// `nil` if a glyph can't be drawn.
  package func drawings() -> Drawings? {
    try? surveying { (face) throws(ParseError) in
      var inks: [Ink?] = []
      for glyph in 0..<glyphCount { inks.append(try face.ink(of: glyph)) }
      return Drawings(inks: inks, mapping: try face.mapping())
    }
  }

  /// A hash of a table's bytes; `nil` if the face lacks it.
  package func fingerprint(ofTable tag: String) -> UInt64? {
    try? surveying { (face) throws(ParseError) in
      guard let record = face.face.record(Tag(tag)) else { return nil }
      return ContentHash.of(try face.face.copy(of: record)[...])
    }
  }
}

extension FontDescriptor {
  /// `nil` if its file can't be read.
  package func positionNames() -> PositionNames? {
    try? open().surveying { (face) throws(ParseError) in
      let tables = try face.tables()
      return PositionNames(
        prefix: try tables.names.variationsPrefix(orElse: family, budget: &face.budget),
        values: (try? tables.axisValues(budget: &face.budget))?.map { ($0.name, $0.coordinates) }
          ?? [])
    }
  }

  /// The default of each axis.
  package var defaultCoordinates: [String: Double] {
    Dictionary(axes.map { ($0.tag, $0.defaultValue) }) { $1 }
  }
}
