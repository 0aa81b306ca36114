import FontdexOpenType
import FontdexSupport

/// The descriptors of one face, and the characters that they share.
struct DescribedFace {
  let fonts: [FontDescriptor]
  let coverage: CharacterCoverage
  let coverageKey: UInt64
}

/// Reads the faces of one file, parsing once the tables that they share.
struct FontReader {
  private struct Characters {
    let coverage: CharacterCoverage
    let key: UInt64
    let count: Int
    let isSymbol: Bool
  }

  /// Raised whenever the same file would give other records, so that old indexes are reread.
  static let revision: Int = 2

  var budget: WorkBudget
  /// What was wrong with the first face of a collection that had to be left out.
  private(set) var problem: String?
  private let container: Container
  private let path: String
  private var knownCharacters: [(table: TableRecord?, value: Characters)] = []
  private var knownFeatures: [(gsub: TableRecord?, gpos: TableRecord?, value: [String])] = []

  init(_ source: any ByteSource, path: String) throws(ParseError) {
    container = try Container(reading: source)
    budget = WorkBudget(fileSize: max(source.count, container.expandedSize / 16))
    self.path = path
  }

  /// Calls `body` for each face in turn. A damaged face of a collection loses only itself.
  mutating func forEachFace(
    _ body: (DescribedFace, FaceTables, inout WorkBudget) throws(ParseError) -> Void
  ) throws(ParseError) {
    var failures = 0
    for index in 0..<container.faceCount {
      do throws(ParseError) {
        let tables = try FaceTables(try container.face(at: index), budget: &budget)
        let face = try describe(tables, faceIndex: index)
        // Instances and faces repeat their names and features in each descriptor's text.
        for font in face.fonts { try budget.spend(8 * font.approximateTextSize) }
        try body(face, tables, &budget)
      } catch {
        failures += 1
        guard error.isLocal, failures < container.faceCount else { throw error }
        problem = problem ?? "face \(index) left out: \(error.reason)"
      }
    }
  }

  private mutating func describe(_ tables: FaceTables, faceIndex: Int) throws(ParseError)
    -> DescribedFace
  {
    try budget.spend(16 * tables.face.records.count)
    let characters = try characters(of: tables.face)
    var font = FontDescriptor()
    font.path = path
    font.faceIndex = faceIndex
    font.container = FontContainer(container.kind)
    font.characterCount = characters.count
    font.features = try features(of: tables.face)
    try tables.describe(&font, hasSymbolEncoding: characters.isSymbol, budget: &budget)

    var fonts = [font]
    if let fvar = tables.fvar {
      fonts = try NamedInstances(of: font, fvar: fvar, tables: tables, budget: &budget)
        .descriptors()
    }
    return DescribedFace(fonts: fonts, coverage: characters.coverage, coverageKey: characters.key)
  }

  private mutating func characters(of face: Face) throws(ParseError) -> Characters {
    let table = face.record(.cmap)
    if let known = knownCharacters.first(where: { $0.table == table }) { return known.value }
    var cmap = CmapTable()
    if let table { cmap = try CmapTable(reading: table, of: face, budget: &budget) }
    // The ranges are kept, and written as text, so they cost more than their reading did.
    try budget.spend(32 * cmap.ranges.count)
    let coverage = CharacterCoverage(cmap)
    let characters = Characters(
      coverage: coverage, key: coverage.key,
      count: cmap.ranges.reduce(0) { $0 + Int($1.upperBound - $1.lowerBound) + 1 },
      isSymbol: cmap.isSymbol)
    if container.faceCount > 1 { knownCharacters.append((table, characters)) }
    return characters
  }

  private mutating func features(of face: Face) throws(ParseError) -> [String] {
    let gsub = face.record(.gsub)
    let gpos = face.record(.gpos)
    if let known = knownFeatures.first(where: { $0.gsub == gsub && $0.gpos == gpos }) {
      return known.value
    }
    var tags: [Tag] = []
    tags.reserveCapacity(64)
    if let gpos { try face.appendFeatureTags(of: gpos, to: &tags, budget: &budget) }
    if let gsub { try face.appendFeatureTags(of: gsub, to: &tags, budget: &budget) }
    try budget.spend(32 * tags.count)
    tags.sort()
    var features: [String] = []
    features.reserveCapacity(tags.count)
    for (index, tag) in tags.enumerated() where index == 0 || tag != tags[index - 1] {
      features.append(tag.text)
    }
    if container.faceCount > 1 { knownFeatures.append((gsub, gpos, features)) }
    return features
  }
}

extension FontDescriptor {
  /// About how many bytes the descriptor takes when it is written out.
  fileprivate var approximateTextSize: Int {
    var size = 350 + path.utf8.count + 7 * features.count + 90 * axes.count
    func add(_ text: String?) {
      // An escaped character takes up to six bytes.
      if let text { size += text.utf8.count * (text.isPrintableASCII ? 1 : 6) + 3 }
    }
    forEachName(add)
    add(style)
    add(version)
    add(licenseURL)
    for axis in axes { add(axis.name) }
    return size
  }
}

extension FontdexError {
  init(_ error: ParseError, path: String) {
    switch error {
    case .overLimit: self.init(.overLimit, path: path, error.reason)
    case .unreadable: self.init(.unreadable, path: path, error.reason)
    default: self.init(.invalidFont, path: path, error.reason(forFileAt: path))
    }
  }
}

extension FontContainer {
  fileprivate init(_ kind: Container.Kind) {
    switch kind {
    case .sfnt: self = .sfnt
    case .collection: self = .collection
    case .woff: self = .woff
    case .woff2: self = .woff2
    case .dfont: self = .dfont
    }
  }
}

extension ParseError {
  /// The reason, which a file's name can make more exact if its bytes are no font that we read.
  func reason(forFileAt path: String) -> String {
    guard self == .notAFont else { return reason }
    let suffix = FilePath.fileExtension(of: path)
    if suffix == "zip" { return "a zip archive; unpack it first" }
    return ContainerFormat.unsupportedKinds[suffix].map { $0 + ContainerFormat.unsupportedEnding }
      ?? reason
  }
}
