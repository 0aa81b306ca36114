import FontdexModel
import FontdexOpenType
import FontdexSupport

/// Reads the faces of one file, parsing once the tables that they share.
package struct FontReader: ~Copyable {
  private static let noCharacters: (set: CharacterCoverage, key: UInt64) = (
    CharacterCoverage(ranges: []), CharacterCoverage(ranges: []).key
  )

  var budget: WorkBudget
  /// What was wrong with the first face of a collection that had to be left out.
  package private(set) var problem: String?
  /// Passes over the faces that a question doesn't need.
  package var sieve: FontSieve?
  private let container: Container
  private let path: String
  /// Pays for reading glyphs and licences. When it runs out, only measures are lost.
  private var measuring: WorkBudget
  private var knownGlyphs: [(identity: FaceGlyphs.Identity, value: FaceGlyphs)] = []
  private var knownFeatures: [(gsub: TableRecord?, gpos: TableRecord?, value: [String])] = []

  package init(_ source: ByteSource, path: String) throws(ParseError) {
    self.init(try Container(reading: source), fileSize: source.count, path: path)
  }

  private init(_ container: Container, fileSize: Int, path: String) {
    let budget = container.workBudget(fileSize: fileSize)
    (self.container, self.budget, measuring) = (container, budget, budget)
    self.path = path
  }

  /// Every face as an index keeps it.
  package mutating func faces(cache: inout ReadingCache) throws(ParseError) -> [FaceValue] {
    var faces: [FaceValue] = []
    try forEachFace(cache: &cache) { face, _, _ throws(ParseError) in faces.append(face) }
    return faces
  }

  /// Calls `body` for each face in turn. A damaged face of a collection loses only itself.
  mutating func forEachFace(
    cache: inout ReadingCache,
    _ body: (FaceValue, FaceTables, inout WorkBudget) throws(ParseError) -> Void
  ) throws(ParseError) {
    var failures = 0
    var totalSize = 0
    for index in 0..<container.faceCount {
      do throws(ParseError) {
        let directory = try container.face(at: index)
        if index > 0, directory.releaseParts() { knownGlyphs = [] }
        guard try !isRuledOutByNames(directory) else { continue }
        let tables = try FaceTables(directory, budget: &budget)
        guard let face = try sift(tables, faceIndex: index, cache: &cache) else { continue }
        // Instances and faces repeat their names and features in each descriptor's text.
        let size = face.instances.reduce(Self.textSize(of: &face.font)) {
          $0 + $1.approximateTextSize
        }
        try budget.spend(8 * size)
        totalSize += size
        try Limit.check(totalSize, atMost: Limit.recordBytes, "bytes of records")
        try body(face, tables, &budget)
      } catch {
        failures += 1
        guard error.isLocal, failures < container.faceCount else { throw error }
        problem = problem ?? "face \(index) left out: \(error.reason)"
      }
    }
  }

  /// Without `inout`, the compiler copies a class's whole descriptor to ask it.
  private static func textSize(of font: inout FontDescriptor) -> Int { font.approximateTextSize }

  /// Most faces need no more than this, which reads their `name` table alone.
  private func isRuledOutByNames(_ face: Face) throws(ParseError) -> Bool {
    guard let sieve, !sieve.passesAll, sieve.needsOnlyNames, !face.has(.fvar) else { return false }
    // The budget must be left as a full scan would find it.
    var budget = budget
    let table: NameTable? = try face.parse(.name, budget: &budget)
    return table.map(sieve.rulesOut) == true
  }

  /// As much of a face as the sieve asks for; `nil` if it doesn't pass.
  private mutating func sift(_ tables: FaceTables, faceIndex: Int, cache: inout ReadingCache)
    throws(ParseError) -> FaceValue?
  {
    // Damage anywhere in a web font's stream loses the font, so only reading on tells if it is listed.
    let stopsAtIdentity =
      sieve?.stopsAtIdentity == true && !FontContainer(container.kind).format.isWebFont
    if let sieve, stopsAtIdentity || !sieve.passesAll {
      var budget = budget
      let face = FaceValue(
        coverage: Self.noCharacters.set, coverageKey: Self.noCharacters.key, extras: ExtraCoverage()
      )
      (face.font.path, face.font.faceIndex) = (path, faceIndex)
      face.font.container = FontContainer(container.kind)
      _ = try tables.describe(&face.font, hasSymbolEncoding: false, cache: &cache, budget: &budget)
      face.font.deriveTraits(familyClass: 0)
      try face.addInstances(in: tables, budget: &budget)
      if stopsAtIdentity {
        self.budget = budget
        return face
      }
      guard sieve.passes(face.font) || face.instances.contains(where: sieve.passes) else {
        return nil
      }
    }
    try budget.spend(16 * tables.face.records.count)
    let features = try features(of: tables.face, cache: &cache)
    let glyphs = try glyphs(of: tables, cache: &cache)
    let face = FaceValue(
      coverage: glyphs.coverage, coverageKey: glyphs.coverageKey, extras: glyphs.extras)
    face.font.faceIndex = faceIndex
    face.font.features = features
    try describe(&face.font, by: tables, glyphs: glyphs, cache: &cache)
    try face.addInstances(in: tables, budget: &budget)
    return face
  }

  private mutating func describe(
    _ font: inout FontDescriptor, by tables: FaceTables, glyphs: FaceGlyphs,
    cache: inout ReadingCache
  ) throws(ParseError) {
    font.path = path
    font.container = FontContainer(container.kind)
    font.characterCount = glyphs.map.mappedCount
    font.blankLetterCount = glyphs.blankLetterCount
    let family = try tables.describe(
      &font, hasSymbolEncoding: glyphs.map.isSymbol, cache: &cache, budget: &budget)
    if !font.traits.contains(.symbol) {
      font.scripts = cache.scripts.value(for: glyphs.coverageKey) {
        FontScript.codes(coveredBy: glyphs.coverage)
      }
    }
    font.license = try unlessDamaged { () throws(ParseError) in
      try tables.names.license(cache: &cache, budget: &measuring)
    }
    font.opticalSize = try tables.opticalSize(
      features: font.features, style: font.style, budget: &measuring)
    try tables.measure(&font, glyphs: glyphs, family: family, budget: &measuring)
    font.deriveTraits(familyClass: tables.familyClass)
  }

  private mutating func glyphs(of tables: FaceTables, cache: inout ReadingCache)
    throws(ParseError) -> FaceGlyphs
  {
    let face = tables.face
    let identity = container.faceCount > 1 ? FaceGlyphs.Identity(of: face) : nil
    if let known = knownGlyphs.first(where: { $0.identity == identity }) { return known.value }
    var cmap = try CmapTable(of: face, budget: &budget)
    let map = try CharacterMap.of(&cmap, in: face, cache: &cache, budget: &budget)
    let shared = knownGlyphs.last { $0.value.outlines.areThose(of: face) }?.value.outlines
    let outlines = if let shared { shared } else { try FaceOutlines(tables, budget: &measuring) }
    let glyphs = try FaceGlyphs(
      tables, map: map, cmap: cmap, outlines: outlines, cache: &cache, budget: &measuring)
    // Faces that share their tables stand near each other, and each entry holds a few of those.
    if let identity { knownGlyphs = knownGlyphs.suffix(15) + [(identity, glyphs)] }
    return glyphs
  }

  private mutating func features(of face: Face, cache: inout ReadingCache) throws(ParseError)
    -> [String]
  {
    let isShared = container.faceCount > 1
    let gsub = isShared ? face.record(.gsub) : nil
    let gpos = isShared ? face.record(.gpos) : nil
    if let known = knownFeatures.first(where: { $0.gsub == gsub && $0.gpos == gpos }) {
      return known.value
    }
    cache.tags.removeAll()
    try face.appendFeatureTags(of: .gpos, to: &cache.tags, budget: &budget)
    try face.appendFeatureTags(of: .gsub, to: &cache.tags, budget: &budget)
    try budget.spend(32 * cache.tags.count)
    let features = Self.features(spelling: cache.tags, known: &cache.features)
    if isShared { knownFeatures.append((gsub, gpos, features)) }
    return features
  }

  private static func features(
    spelling found: borrowing UniqueBuffer<Tag>, known: inout HashCache<[String]>
  )
    -> [String]
  {
    found.withElements { tags in
      func spelled() -> [String] {
        tags.map(\.rawValue).sortedDistinct.map { Tag(rawValue: $0).text }
      }
      // Only short lists are remembered, so that memory stays small.
      guard tags.count <= 256 else { return spelled() }
      return known.value(
        for: ContentHash.of(UnsafeRawBufferPointer(tags), seed: 0), orElse: spelled)
    }
  }
}

extension FaceValue {
  fileprivate func addInstances(in tables: FaceTables, budget: inout WorkBudget) throws(ParseError)
  {
    guard let fvar = tables.fvar else { return }
    let fonts = try NamedInstances(of: font, fvar: fvar, tables: tables, budget: &budget)
      .descriptors()
    // Each record names each of the face's extra sets.
    try budget.spend(256 * fonts.count * extras.sets.count)
    font = fonts[0]
    instances = Array(fonts.dropFirst())
  }
}

extension FontDescriptor {
  /// About how many bytes the descriptor takes when it is written out.
  fileprivate var approximateTextSize: Int {
    var size = 550 + path.utf8.count + 7 * (features.count + scripts.count) + 90 * axes.count
    @inline(__always)
    func add(_ text: String?) {
      // An escaped character takes up to six bytes, which matters only in a long text.
      guard let count = text?.utf8.count else { return }
      size += count * (count < 64 || text?.isPrintableASCII == true ? 1 : 6) + 3
    }
    add(family)
    add(fullName)
    add(postScriptName)
    add(adobePostScriptName)
    for alias in familyAliases { add(alias) }
    for alias in faceAliases { add(alias) }
    add(style)
    add(version)
    add(licenseURL)
    add(designer)
    add(manufacturer)
    for axis in axes { add(axis.name) }
    return size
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
