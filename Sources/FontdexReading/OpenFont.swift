import FontdexModel
import FontdexOpenType
import FontdexSupport

/// A font file that is kept open, for questions about its fonts that an index can't answer.
package final class OpenFont {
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

  private let path: String
  private let source: ByteSource
  /// The face that was last asked about, since its instances follow it.
  private var current: (index: Int, face: OpenFace, mapping: [(character: Int, glyph: Int)]?)?

  package init(holding font: FontDescriptor) throws {
    source = try FontSource(of: font).open()
    path = font.path
  }

  package func declarations(of font: FontDescriptor) throws -> FaceDeclarations {
    do {
      let face = try face(of: font)
      return try FaceDeclarations(try face.tables(), budget: &face.budget)
    } catch {
      throw FontdexError(error, path: path)
    }
  }

  /// The names of its stylistic sets and character variants; none if they can't be read.
  package func featureNames(of font: FontDescriptor) -> [String: String] {
    guard let face = try? face(of: font), let tables = try? face.tables() else { return [:] }
    return (try? tables.featureNames(budget: &face.budget)) ?? [:]
  }

  /// The characters that its `cmap` maps, blank letters included.
  package func mappedCharacters(of font: FontDescriptor) -> CharacterCoverage? {
    try? face(of: font).mappedCharacters()
  }

  /// The advances of all of a font's characters; `nil` if they can't be known.
  package func advances(of font: FontDescriptor) -> Advances? {
    guard let face = try? face(of: font), let mapping = mapping(of: face),
      let values = try? mapping.map({ try face.advance(of: $0.glyph) })
    else { return nil }
    return Advances(characters: mapping.map(\.character), values: values)
  }

  /// The advance of each character of a text; `nil` if the font lacks one.
  package func advances(of text: String, in font: FontDescriptor, at coordinates: [String: Double])
    -> [Int]?
  {
    guard let face = try? face(of: font, at: coordinates) else { return nil }
    var advances: [Int] = []
    advances.reserveCapacity(text.utf8.count)
    for character in text.unicodeScalars {
      guard let glyph = try? face.glyph(of: character), let advance = try? face.advance(of: glyph)
      else { return nil }
      advances.append(advance)
    }
    return advances
  }

  /// The ink of some characters, with `nil` for each that the font can't draw.
  package func inks(of characters: [Unicode.Scalar], in font: FontDescriptor) -> [Ink?] {
    let face = try? face(of: font)
    return characters.map { character in
      (try? face?.glyph(of: character)).flatMap { try? face?.ink(of: $0) }
    }
  }

  /// `nil` if it lacks the Latin letters, or they can't be drawn.
  package func design(of font: FontDescriptor) -> FontDesign? {
    font.mayHaveDesign ? try? face(of: font).design() : nil
  }

  /// `nil` if a glyph can't be drawn.
  package func drawings(of font: FontDescriptor) -> Drawings? {
    guard let face = try? face(of: font), let mapping = mapping(of: face),
      let count = try? face.tables().maxp?.glyphCount,
      let inks = try? (0..<count).map({ try face.ink(of: $0) })
    else { return nil }
    return Drawings(inks: inks, mapping: mapping)
  }

  /// A hash of a table's bytes; `nil` if the face lacks it.
  package func fingerprint(ofTable tag: String, in font: FontDescriptor) -> UInt64? {
    guard let face = try? face(of: font).face, let record = face.record(Tag(tag)) else {
      return nil
    }
    return (try? face.copy(of: record)).map { ContentHash.of($0[...]) }
  }

  private func face(of font: FontDescriptor, at coordinates: [String: Double]? = nil)
    throws(ParseError) -> OpenFace
  {
    let face =
      if let current, current.index == font.faceIndex { current.face } else {
        try OpenFace(source, faceIndex: font.faceIndex)
      }
    if face !== current?.face { current = (font.faceIndex, face, nil) }
    face.coordinates = coordinates ?? font.coordinates
    return face
  }

  private func mapping(of face: OpenFace) -> [(character: Int, glyph: Int)]? {
    let mapping = current?.mapping ?? (try? face.mapping())
    current?.mapping = mapping
    return mapping
  }
}
