import FontdexModel
import FontdexOpenType
import FontdexSupport

/// The descriptors of one face, and the characters that they share.
struct DescribedFace {
  let fonts: [FontDescriptor]
  let glyphs: FaceGlyphs
  /// About how many bytes the descriptors take when they are written out.
  let textSize: Int
}

/// Reads the faces of one file, parsing once the tables that they share.
package struct FontReader {
  var budget: WorkBudget
  /// What was wrong with the first face of a collection that had to be left out.
  package private(set) var problem: String?
  private let container: Container
  private let path: String
  /// Pays for reading glyphs and licences. When it runs out, only measures are lost.
  private var measuring: WorkBudget
  private var knownGlyphs: [(identity: FaceGlyphs.Identity, value: FaceGlyphs)] = []
  private var knownFeatures: [(gsub: TableRecord?, gpos: TableRecord?, value: [String])] = []

  package init(_ source: any ByteSource, path: String) throws(ParseError) {
    container = try Container(reading: source)
    budget = container.workBudget(fileSize: source.count)
    measuring = budget
    self.path = path
  }

  /// Every face as an index keeps it.
  package mutating func faces(memory: inout ReadingMemory) throws(ParseError) -> [FaceValue] {
    var faces: [FaceValue] = []
    var size = 0
    try forEachFace(memory: &memory) { face, _, _ throws(ParseError) in
      size += face.textSize
      try Limit.check(size, atMost: Limit.recordBytes, "bytes of records")
      faces.append(
        FaceValue(
          fonts: face.fonts, coverage: face.glyphs.coverage, coverageKey: face.glyphs.coverageKey,
          extras: face.glyphs.extras))
    }
    return faces
  }

  /// Calls `body` for each face in turn. A damaged face of a collection loses only itself.
  mutating func forEachFace(
    memory: inout ReadingMemory,
    _ body: (DescribedFace, FaceTables, inout WorkBudget) throws(ParseError) -> Void
  ) throws(ParseError) {
    var failures = 0
    for index in 0..<container.faceCount {
      do throws(ParseError) {
        let tables = try FaceTables(try container.face(at: index), budget: &budget)
        let face = try describe(tables, faceIndex: index, memory: &memory)
        // Instances and faces repeat their names and features in each descriptor's text.
        try budget.spend(8 * face.textSize)
        try body(face, tables, &budget)
      } catch {
        failures += 1
        guard error.isLocal, failures < container.faceCount else { throw error }
        problem = problem ?? "face \(index) left out: \(error.reason)"
      }
    }
  }

  private mutating func describe(_ tables: FaceTables, faceIndex: Int, memory: inout ReadingMemory)
    throws(ParseError) -> DescribedFace
  {
    try budget.spend(16 * tables.face.records.count)
    var font = FontDescriptor()
    font.path = path
    font.faceIndex = faceIndex
    font.container = FontContainer(container.kind)
    font.features = try features(of: tables.face, memory: &memory)
    var glyphs = try glyphs(of: tables, memory: &memory)
    font.characterCount = glyphs.mappedCount
    font.blankLetterCount = glyphs.blankLetterCount
    let family = try tables.describe(
      &font, hasSymbolEncoding: glyphs.hasSymbolEncoding, memory: &memory, budget: &budget)
    if !font.traits.contains(.symbol) {
      font.scripts = memory.scripts.value(for: glyphs.coverageKey) {
        FontScript.codes(coveredBy: glyphs.coverage)
      }
    }
    font.license = try unlessDamaged { () throws(ParseError) in
      try tables.names.license(memory: &memory, budget: &measuring)
    }
    font.opticalSize = try tables.opticalSize(of: font, budget: &measuring)
    try tables.measure(&font, glyphs: &glyphs, family: family, budget: &measuring)
    font.deriveTraits(familyClass: tables.familyClass)

    guard let fvar = tables.fvar else {
      let textSize = font.approximateTextSize
      return DescribedFace(fonts: [font], glyphs: glyphs, textSize: textSize)
    }
    let fonts = try NamedInstances(of: font, fvar: fvar, tables: tables, budget: &budget)
      .descriptors()
    // Each record names each of the face's extra sets.
    try budget.spend(256 * fonts.count * glyphs.extras.sets.count)
    return DescribedFace(
      fonts: fonts, glyphs: glyphs, textSize: fonts.reduce(0) { $0 + $1.approximateTextSize })
  }

  private mutating func glyphs(of tables: FaceTables, memory: inout ReadingMemory)
    throws(ParseError) -> FaceGlyphs
  {
    let face = tables.face
    let identity = container.faceCount > 1 ? FaceGlyphs.Identity(of: face) : nil
    if let known = knownGlyphs.first(where: { $0.identity == identity }) { return known.value }
    let map = try CharacterMap.of(face, memory: &memory, budget: &budget)
    let shared = knownGlyphs.last { $0.value.outlines.areThose(of: face) }?.value.outlines
    let outlines = if let shared { shared } else { try FaceOutlines(tables, budget: &measuring) }
    let glyphs = try FaceGlyphs(
      tables, map: map, outlines: outlines, budget: &measuring)
    // Faces that share their tables stand near each other, and each entry holds a few of those.
    if let identity { knownGlyphs = knownGlyphs.suffix(15) + [(identity, glyphs)] }
    return glyphs
  }

  private mutating func features(of face: Face, memory: inout ReadingMemory) throws(ParseError)
    -> [String]
  {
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
    func spelled() -> [String] {
      let sorted = tags.sorted()
      return sorted.indices.filter { $0 == 0 || sorted[$0] != sorted[$0 - 1] }.map {
        sorted[$0].text
      }
    }
    // Only short lists are remembered, so that memory stays small.
    let features =
      tags.count > 256
      ? spelled()
      : memory.features.value(
        for: tags.withUnsafeBytes { ContentHash.of($0, seed: 0) }, orElse: spelled)
    if container.faceCount > 1 { knownFeatures.append((gsub, gpos, features)) }
    return features
  }
}

extension FontDescriptor {
  /// About how many bytes the descriptor takes when it is written out.
  fileprivate var approximateTextSize: Int {
    var size = 550 + path.utf8.count + 7 * (features.count + scripts.count) + 90 * axes.count
    func add(_ text: String?) {
      // An escaped character takes up to six bytes, which matters only in a long text.
      guard let count = text?.utf8.count else { return }
      size += count * (count < 64 || text?.isPrintableASCII == true ? 1 : 6) + 3
    }
    forEachName(add)
    add(style)
    add(version)
    add(licenseURL)
    add(designer)
    add(manufacturer)
    for axis in axes { add(axis.name) }
    return size
  }
}

extension FontdexError {
  package init(_ error: ParseError, path: String) {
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
  package func reason(forFileAt path: String) -> String {
    guard self == .notAFont else { return reason }
    let suffix = FilePath.fileExtension(of: path)
    if suffix == "zip" { return "a zip archive; unpack it first" }
    return ContainerFormat.unsupportedKinds[suffix].map { $0 + ContainerFormat.unsupportedEnding }
      ?? reason
  }
}
