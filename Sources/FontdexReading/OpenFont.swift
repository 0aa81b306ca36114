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

  private let path: String
  private let container: Container
  private var budget: WorkBudget
  /// The face that was last asked about, since its instances follow it.
  private var current:
    (index: Int, tables: FaceTables, mapping: (characters: [Int], glyphs: [UInt16])?)?

  package init(path: String) throws {
    let source = try ByteSource(path: path)
    self.path = path
    do {
      container = try Container(reading: source)
    } catch {
      throw FontdexError(error, path: path)
    }
    budget = container.workBudget(fileSize: source.count)
  }

  package func declarations(of font: FontDescriptor) throws -> FaceDeclarations {
    do {
      return try FaceDeclarations(try tables(of: font), budget: &budget)
    } catch {
      throw FontdexError(error, path: path)
    }
  }

  /// The names of its stylistic sets and character variants; none if they can't be read.
  package func featureNames(of font: FontDescriptor) -> [String: String] {
    (try? tables(of: font).featureNames(budget: &budget)) ?? [:]
  }

  /// The characters that its `cmap` maps, blank letters included.
  package func mappedCharacters(of font: FontDescriptor) -> CharacterCoverage? {
    guard let (cmap, ranges) = try? cmap(of: tables(of: font)) else { return nil }
    let mapped = CharacterCoverage(ranges: ranges)
    return cmap.isSymbol ? mapped.withSymbolAliases : mapped
  }

  /// The advances of all of a font's characters; `nil` if they can't be known.
  package func advances(of font: FontDescriptor) -> Advances? {
    guard let tables = try? tables(of: font) else { return nil }
    if current?.mapping == nil {
      guard
        let pairs = try? cmap(of: tables)?.table.characters(
          of: Array(0..<(tables.maxp?.glyphCount ?? 0)), budget: &budget)
      else { return nil }
      let sorted = pairs.sorted { $0.character < $1.character }
      current?.mapping = (
        sorted.map(\.character), sorted.map { UInt16(truncatingIfNeeded: $0.glyph) }
      )
    }
    guard let mapping = current?.mapping,
      let values = try? advances(
        of: mapping.glyphs[...], in: tables, axes: font.axes, at: font.coordinates)
    else {
      return nil
    }
    return Advances(characters: mapping.characters, values: values)
  }

  /// The advance of each character of an ASCII text; `nil` if the font lacks one.
  package func advances(
    ofASCII text: String, in font: FontDescriptor, at coordinates: [String: Double]
  ) -> [Int]? {
    guard let tables = try? tables(of: font),
      let ascii = try? cmap(of: tables)?.table.asciiGlyphs(budget: &budget)
    else { return nil }
    let glyphs = text.utf8.map { ascii[Int($0 & 0x7F)] }
    return glyphs.contains(0)
      ? nil : try? advances(of: glyphs[...], in: tables, axes: font.axes, at: coordinates)
  }

  private func tables(of font: FontDescriptor) throws(ParseError) -> FaceTables {
    if current?.tables.face.releaseParts() == true { current = nil }
    if let current, current.index == font.faceIndex { return current.tables }
    guard (0..<container.faceCount).contains(font.faceIndex) else {
      throw .damaged("it has fewer faces than when it was indexed")
    }
    let tables = try FaceTables(try container.face(at: font.faceIndex), budget: &budget)
    current = (font.faceIndex, tables, nil)
    return tables
  }

  private func cmap(of tables: FaceTables) throws(ParseError)
    -> (table: CmapTable, ranges: [ClosedRange<UInt32>])?
  {
    guard tables.face.has(.cmap) else { return nil }
    var table = try CmapTable(of: tables.face, budget: &budget)
    let ranges = try table.ranges(in: tables.face, budget: &budget)
    return (table, ranges)
  }

  private func advances(
    of glyphs: ArraySlice<UInt16>, in tables: FaceTables, axes: [FontAxis],
    at coordinates: [String: Double]
  )
    throws(ParseError) -> [Int]?
  {
    try budget.spend(8 * glyphs.count)
    guard
      let plain = try HmtxTable(of: tables.face, hhea: tables.hhea)?.eachAdvance(
        of: glyphs, budget: &budget)
    else { return nil }
    guard axes.contains(where: { coordinates[$0.tag] ?? $0.defaultValue != $0.defaultValue }) else {
      return plain
    }
    guard let hvar: HvarTable = try tables.face.parse(.hvar, budget: &budget) else { return nil }
    let avar: AvarTable? = try tables.face.parse(.avar, budget: &budget)
    let position = axes.enumerated().map { number, axis in
      let offset =
        min(max(coordinates[axis.tag] ?? axis.defaultValue, axis.minimum), axis.maximum)
        - axis.defaultValue
      let reach = offset < 0 ? axis.defaultValue - axis.minimum : axis.maximum - axis.defaultValue
      let value = reach > 0 ? offset / reach : 0
      return avar?.mapped(value, onAxis: number) ?? value
    }
    return zip(plain, try hvar.changes(of: glyphs, at: position, budget: &budget)).map {
      $0 + (Int(exactly: $1.rounded()) ?? 0)
    }
  }
}
