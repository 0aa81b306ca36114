import FontdexSupport

/// Turns records into summaries. It keeps what it worked out for the record before, since a
/// family's faces stand together.
struct Summarizer {
  private struct Family {
    let textHash: UInt64
    let folded: [UInt8]
    let key: UInt64
    let nameHash: UInt32
    let searchText: [UInt8]

    init(_ name: String, textHash: UInt64) {
      self.textHash = textHash
      folded = FoldedName(name).bytes
      key = ContentHash.of(folded[...])
      nameHash = folded.withUnsafeBufferPointer(FoldedName.hash(ofFolded:))
      searchText = TextColumn.escaped(FoldedName(ignoringAccentsOf: name).bytes)
    }
  }

  private struct Style {
    let plainness: FontOrder.Plainness
    let searchText: [UInt8]

    init(_ name: String) {
      plainness = FontOrder.Plainness(ofStyle: name)
      searchText = TextColumn.escaped(FoldedName(ignoringAccentsOf: name).bytes)
    }
  }

  private var summaries: FontSummaries = FontSummaries()
  private var parts: RecordParts = RecordParts()
  private var lastVersion: UInt64 = ContentHash.of("")
  private var lastFamily: Family = Family("", textHash: ContentHash.of(""))
  private var styles: Recall<Style> = Recall()
  private var versions: Recall<FontVersion> = Recall()
  private var foldedName: [UInt8] = []
  /// Where each facet's last value lies in `summaries.facetValues`.
  private var lastFacetValues: [Range<Int>?] = Facet.all.map { _ in nil }

  /// Starts on a run of records. What it knows of styles and keys serves from run to run.
  mutating func begin(expecting count: Int) {
    for index in lastFacetValues.indices { lastFacetValues[index] = nil }
    summaries.fonts.reserveCapacity(count)
    summaries.sortKeys.bytes.reserveCapacity(count * 224)
    summaries.texts.bytes.reserveCapacity(count * 128)
    summaries.facetValues.bytes.reserveCapacity(count * 256)
  }

  mutating func takeSummaries() -> FontSummaries {
    defer { summaries = FontSummaries() }
    return summaries
  }

  /// - Parameters:
  ///   - record: A scanner that holds just the record.
  ///   - offset: Where the record starts in its section.
  /// - Throws: If the record isn't as we write it.
  mutating func add(_ record: LineScanner, at offset: Int) throws(MalformedIndex) {
    var line = record
    try parts.read(&line)
    let style = try recall(from: line)
    try addSortKey(of: line)
    let nameCount = try addNames(of: line, style: style)
    try addPathTexts(of: line)
    try addFacets(of: line)
    if !parts.extraSets.isEmpty { summaries.extraSetKeys += parts.extraSets.map(\.key) }
    summaries.fonts.append(
      FontSummaries.Font(
        offset: UInt32(clamping: offset), length: UInt32(clamping: record.end - record.position),
        characterCount: UInt32(clamping: parts.characterCount),
        glyphCount: parts.glyphCount.map { UInt32(clamping: max($0, 0) + 1) } ?? 0,
        coverageKey: parts.coverageKey, familyKey: lastFamily.key, nameCount: nameCount))
  }

  /// Brings up to date what follows from the record's version and family, and returns its style.
  private mutating func recall(from line: LineScanner) throws(MalformedIndex) -> Style {
    let version = line.hash(of: parts.version)
    if version != lastVersion {
      let text = try line.string(in: parts.version)
      parts.place.version = versions.value(for: version) { FontVersion(text) }
      lastVersion = version
    }
    let family = line.hash(of: parts.family)
    if family != lastFamily.textHash {
      lastFamily = Family(try line.string(in: parts.family), textHash: family)
    }
    let styleRange = parts.style
    let style = try styles.value(for: line.hash(of: styleRange)) { () throws(MalformedIndex) in
      Style(try line.string(in: styleRange))
    }
    parts.place.plainness = style.plainness
    return style
  }

  private mutating func addSortKey(of line: LineScanner) throws(MalformedIndex) {
    summaries.sortKeys.bytes += lastFamily.folded
    summaries.sortKeys.bytes.append(0)
    parts.place.appendSortKey(to: &summaries.sortKeys.bytes)
    try line.withUnescaped(parts.postScriptName) { name in
      summaries.sortKeys.bytes.append(sortable: name.count)
      summaries.sortKeys.bytes.append(contentsOf: name)
    }
    try line.withUnescaped(parts.path) { summaries.sortKeys.bytes.append(contentsOf: $0) }
    summaries.sortKeys.bytes.append(0)
    summaries.sortKeys.bytes.append(sortable: parts.faceIndex)
    summaries.sortKeys.bytes.append(sortable: parts.instanceIndex ?? -1)
    summaries.sortKeys.close()
  }

  /// The text has the PostScript name first, and a space before each other name. The family and
  /// the style follow an underscore, and only if no name holds them. Returns how many hashes it added.
  private mutating func addNames(of line: LineScanner, style: Style) throws(MalformedIndex) -> Int {
    let firstHash = summaries.nameHashes.count
    let start = summaries.texts.bytes.count
    for position in -1..<parts.names.count {
      let name = position < 0 ? parts.postScriptName : parts.names[position]
      let isPlain = line.isPlain(name)
      let isNew = try line.withFolded(name, isPlain: isPlain, ignoringAccents: false) { folded in
        guard addHash(FoldedName.hash(ofFolded: folded), since: firstHash) else { return false }
        if position >= 0 { summaries.texts.bytes.append(UInt8(ascii: " ")) }
        if isPlain { TextColumn.append(escaping: folded, to: &summaries.texts.bytes) }
        return true
      }
      guard isNew, !isPlain else { continue }
      try line.withFolded(name, isPlain: false, ignoringAccents: true) {
        TextColumn.append(escaping: $0, to: &summaries.texts.bytes)
      }
    }
    addHash(lastFamily.nameHash, since: firstHash)
    addPartialName(lastFamily.searchText, since: start)
    addPartialName(style.searchText, since: start)
    summaries.texts.close()
    return summaries.nameHashes.count - firstHash
  }

  /// Returns whether the name is new. Most repeats are neighbours, and the rest do no harm.
  @discardableResult
  private mutating func addHash(_ hash: UInt32, since first: Int) -> Bool {
    let count = summaries.nameHashes.count
    for index in max(first, count - 8)..<count where summaries.nameHashes[index] == hash {
      return false
    }
    summaries.nameHashes.append(hash)
    return true
  }

  private mutating func addPartialName(_ name: [UInt8], since start: Int) {
    let isHeld = summaries.texts.bytes.withUnsafeBufferPointer {
      $0.position(of: name, from: start) != nil
    }
    guard !isHeld else { return }
    summaries.texts.bytes.append(UInt8(ascii: " "))
    summaries.texts.bytes.append(UInt8(ascii: "_"))
    summaries.texts.bytes += name
  }

  private mutating func addPathTexts(of line: LineScanner) throws(MalformedIndex) {
    try line.withUnescaped(parts.family) {
      TextColumn.append(escaping: $0, to: &summaries.texts.bytes)
    }
    summaries.texts.close()
    let name = line.startOfFileName(inPath: parts.path)..<parts.path.upperBound
    foldedName.removeAll(keepingCapacity: true)
    if line.isPlain(name) {
      foldedName.append(name, of: line.bytes)
      for index in foldedName.indices { foldedName[index] = foldedName[index].lowercased }
    } else {
      foldedName += FoldedPath(try line.string(in: name)).bytes
    }
    foldedName.withUnsafeBufferPointer {
      TextColumn.append(escaping: $0, to: &summaries.texts.bytes)
    }
    summaries.texts.close()
  }

  private mutating func addFacets(of line: LineScanner) throws(MalformedIndex) {
    for facet in Facet.all {
      let start = summaries.facetValues.bytes.count
      if facet == .folder {
        summaries.facetValues.bytes.append(text: ",\"path\":\"")
        summaries.facetValues.bytes.append(
          parts.path.lowerBound..<line.startOfFileName(inPath: parts.path), of: line.bytes)
        summaries.facetValues.bytes.append(UInt8(ascii: "\""))
      }
      for member in parts.facetMembers where member.facet == facet {
        summaries.facetValues.bytes.append(member.range, of: line.bytes)
      }
      let value = start..<summaries.facetValues.bytes.count
      let repeats = summaries.facetValues.bytes.withUnsafeBufferPointer { all in
        lastFacetValues[facet.rawValue].map { compareBytes(all.part($0), all.part(value)) } == 0
      }
      if repeats {
        summaries.facetValues.bytes.removeLast(value.count)
        summaries.facetKeys.append(
          summaries.facetKeys[summaries.facetKeys.count - lastFacetValues.count])
      } else {
        lastFacetValues[facet.rawValue] = value
        summaries.facetKeys.append(
          summaries.facetValues.bytes.withBytes(in: value) { ContentHash.of($0) })
      }
      summaries.facetValues.close()
    }
  }
}

extension LineScanner {
  fileprivate func hash(of range: Range<Int>) -> UInt64 {
    bytes.withBytes(in: range) { ContentHash.of($0) }
  }

  /// Whether a string is printable ASCII with no escapes, and so stands for itself.
  fileprivate func isPlain(_ range: Range<Int>) -> Bool {
    bytes.withBytes(in: range) { !$0.hasControlOrNonASCII(or: 0x5C, 0) }
  }

  fileprivate func startOfFileName(inPath path: Range<Int>) -> Int {
    var start = path.upperBound
    while start > path.lowerBound, bytes[start - 1] != UInt8(ascii: "/") { start -= 1 }
    return start
  }

  @inline(__always)
  fileprivate func withUnescaped(_ range: Range<Int>, _ body: (UnsafeBufferPointer<UInt8>) -> Void)
    throws(MalformedIndex)
  {
    isPlain(range) ? bytes.withBytes(in: range, body) : try string(in: range).withBytes(body)
  }

  @inline(__always)
  fileprivate func withFolded<Result>(
    _ range: Range<Int>, isPlain: Bool, ignoringAccents: Bool,
    _ body: (UnsafeBufferPointer<UInt8>) -> Result
  ) throws(MalformedIndex) -> Result {
    if isPlain {
      return bytes.withBytes(in: range) { FoldedName.withFolded(normalized: $0, body) }
    }
    let name = try string(in: range)
    return (ignoringAccents ? FoldedName(ignoringAccentsOf: name) : FoldedName(name)).bytes
      .withUnsafeBufferPointer(body)
  }
}
