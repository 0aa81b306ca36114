import FontdexModel
import FontdexOpenType
import FontdexSupport
import Foundation

/// All that one font file says. No index is involved.
public struct FontFile: Sendable {
  /// One font of the file.
  public struct Face: Sendable {
    /// The face's own descriptor.
    public let descriptor: FontDescriptor
    /// Its named instances, other than one at the default coordinates.
    public let instances: [FontDescriptor]
    /// Every readable record of the `name` table, as stored.
    public let names: [NameRecord]
    /// Its vertical measurements.
    public let metrics: Metrics
    /// Its characters.
    public let coverage: CharacterCoverage
    /// Those of its characters that it draws in colour.
    public let colorCharacters: CharacterCoverage
    /// For each variation selector, the characters that have a form of their own with it.
    public let variationSequences: [Unicode.Scalar: CharacterCoverage]
    /// The tags of its tables.
    public let tables: [String]
    /// Its three sets of line metrics, as stored.
    public let declaredLineMetrics: LineMetrics
    /// Its style flags, as stored.
    public let styleBits: StyleBits
    /// The ten digits of its PANOSE classification.
    public let panose: [Int]?
    /// The named places on its family's axes.
    public let axisValues: [AxisValue]
    /// The names that it gives its stylistic sets and character variants, by tag.
    public let featureNames: [String: String]
    /// Its colour palettes.
    public let palettes: [Palette]

    package let extras: ExtraCoverage

    /// The languages whose letters it has, in order of their tags.
    public var languages: [FontLanguage] { FontLanguage.supported(by: descriptor, with: coverage) }
  }

  /// One string of the `name` table.
  public struct NameRecord: Hashable, Codable, Sendable {
    /// What the string is: 1 for the family, 6 for the PostScript name, and so on.
    public let nameID: Int
    /// 0 for Unicode, 1 for the Mac, 3 for Windows.
    public let platformID: Int
    /// The platform's number for the encoding.
    public let encodingID: Int
    /// The platform's number for the language.
    public let languageID: Int
    /// The BCP 47 tag, where the table gives one in place of a platform's number.
    public let languageTag: String?
    /// The string.
    public let text: String
  }

  /// Measurements in font units; each is `nil` if its table is absent. The line metrics are those of
  /// the descriptor.
  public struct Metrics: Hashable, Codable, Sendable {
    /// The size of the em square.
    public let unitsPerEm: Int?
    /// The height above the baseline.
    public let ascender: Int?
    /// The depth below the baseline, usually negative.
    public let descender: Int?
    /// The extra space between lines.
    public let lineGap: Int?
    /// The height of capitals.
    public let capHeight: Int?
    /// The height of a lowercase x.
    public let xHeight: Int?
    /// Degrees counter-clockwise from upright.
    public let italicAngle: Double?
  }

  /// The faces that could be read, in the file's order.
  public let faces: [Face]
  /// Why a face of a collection was left out, if one was.
  public let problem: String?

  /// The descriptors of every face and named instance.
  public var fonts: [FontDescriptor] { faces.flatMap { [$0.descriptor] + $0.instances } }

  /// Reads a file's metadata, and the few glyphs that it takes to describe it.
  public init(contentsOf url: URL) throws { try self.init(path: try url.filePath()) }

  /// Reads a file's bytes. `name` stands for the path, and names a font that has no name.
  public init(data: Data, name: String = "Untitled") throws {
    try self.init(FontSource(data: data, name: name))
  }

  package init(path: String) throws {
    try self.init(try FontSource(path: path), path: try path.absolutePath())
  }

  package init(_ source: FontSource, path: String? = nil) throws {
    let (bytes, path) = (try source.open(), path ?? source.path)
    do throws(ParseError) {
      var faces: [Face] = []
      var reader = try FontReader(bytes, path: path)
      var cache = ReadingCache()
      try reader.forEachFace(cache: &cache) { described, tables, budget throws(ParseError) in
        described.setOrigin(source.origin)
        faces.append(try Face(described, tables: tables, budget: &budget))
      }
      self.faces = faces
      problem = reader.problem
    } catch {
      throw FontdexError(error, path: path)
    }
  }

  /// Whether a file begins as a font does, whole or not.
  package static func isFont(at path: String) -> Bool {
    guard let source = try? FontSource(path: path).open() else { return false }
    do {
      _ = try Container(reading: source).face(at: 0)
      return true
    } catch {
      // A text may begin with "true", but fonts have a zero among their first bytes.
      let start = try? source.part(at: 0, count: min(source.count, 16))
      return error != .notAFont && start?.raw.contains(0) == true
    }
  }
}

extension FontFile.Face {
  fileprivate init(_ described: FaceValue, tables: FaceTables, budget: inout WorkBudget)
    throws(ParseError)
  {
    descriptor = described.font
    instances = described.instances
    coverage = described.coverage
    extras = described.extras
    colorCharacters = described.extras.colorCharacters(of: descriptor, covering: coverage)
    variationSequences = described.extras.variationSequences
    self.tables = tables.face.records.map(\.tag.text)

    var names: [FontFile.NameRecord] = []
    let table = tables.names.table
    for record in table.records {
      try budget.spend((record.language < 0x8000 ? 64 : 1024) + 8 * record.length)
      guard let text = record.text else { continue }
      names.append(
        FontFile.NameRecord(
          nameID: record.nameID, platformID: record.platform, encodingID: record.encoding,
          languageID: record.language, languageTag: table.languageTag(of: record), text: text))
    }
    self.names = names

    let declared = try FaceDeclarations(tables, budget: &budget)
    declaredLineMetrics = declared.lineMetrics
    styleBits = declared.styleBits
    panose = try tables.panose()
    axisValues =
      try unlessDamaged { () throws(ParseError) in try tables.axisValues(budget: &budget) } ?? []
    featureNames =
      try unlessDamaged { () throws(ParseError) in try tables.featureNames(budget: &budget) } ?? [:]
    palettes =
      try unlessDamaged { () throws(ParseError) in try tables.palettes(budget: &budget) } ?? []

    let lines = declaredLineMetrics.inForce?.values
    metrics = FontFile.Metrics(
      unitsPerEm: tables.head?.unitsPerEm, ascender: lines?.ascender, descender: lines?.descender,
      lineGap: lines?.lineGap, capHeight: tables.os2?.capHeight, xHeight: tables.os2?.xHeight,
      italicAngle: tables.post?.italicAngle.decimal)
  }
}
