import FontdexSupport

/// A descriptor, with what the index keeps beside it.
struct IndexRecord: FontHolder {
  var font: FontDescriptor = FontDescriptor()
  var stamp: Stamp = .missing
  var coverageKey: UInt64 = 0
}

/// The long values of the record before.
struct LastRecord {
  fileprivate var version: LastValue<String> = LastValue()
  fileprivate var licenseURL: LastValue<String> = LastValue()
  fileprivate var features: LastValue<[String]> = LastValue()
}

// The reverse of RecordWriting.swift.
extension LineScanner {
  /// The last key of a record, without reading the rest.
  func coverageKey() throws(MalformedIndex) -> UInt64 {
    var line = self
    try line.skip(toLast: 31)
    return try line.lastKey()
  }

  private mutating func lastKey() throws(MalformedIndex) -> UInt64 {
    try expect(",\"coverage\":\"")
    return try hex(digits: 16)
  }

  mutating func record(after last: inout LastRecord) throws(MalformedIndex) -> IndexRecord {
    var record = IndexRecord()
    record.font.path = try string("{\"path\":")
    record.stamp = Stamp(text: try string(",\"stamp\":"))
    try readNames(into: &record.font)
    try readClassification(into: &record.font)
    try readVariations(into: &record.font)
    try readDetails(into: &record.font, after: &last)
    record.coverageKey = try lastKey()
    return record
  }

  /// A descriptor in which only the names are filled in.
  mutating func names() throws(MalformedIndex) -> FontDescriptor {
    _ = try pathAndStamp()
    var font = FontDescriptor()
    try readNames(into: &font)
    return font
  }

  /// The hashes of what `FontDescriptor.forEachName` gives, in its order, without making strings.
  mutating func forEachNameHash(_ body: (UInt32) -> Void) throws(MalformedIndex) {
    _ = try pathAndStamp()
    try forEachName { line, range throws(MalformedIndex) in body(try line.nameHash(in: range)) }
  }

  /// Steps from the stamp over the names, giving where each lies.
  @inline(__always)
  mutating func forEachName(_ body: (LineScanner, Range<Int>) throws(MalformedIndex) -> Void)
    throws(MalformedIndex)
  {
    func giveNext(_ line: inout LineScanner) throws(MalformedIndex) {
      let range = try line.stringRange()
      try body(line, range)
    }
    _ = try integer(",\"faceIndex\":")
    if take(",\"instanceIndex\":") { _ = try integer() }
    try expect(",\"family\":")
    try giveNext(&self)
    try expect(",\"style\":")
    _ = try stringRange()
    while take(",\"fullName\":") || take(",\"postScriptName\":")
      || take(",\"adobePostScriptName\":")
    {
      try giveNext(&self)
    }
    _ = take(",\"postScriptNameIsDerived\":true")
    while take(",\"familyAliases\":[") || take(",\"faceAliases\":[") {
      repeat { try giveNext(&self) } while take(",")
      try expect("]")
    }
  }

  /// Whether some words could all stand in this record's names, judged without decoding them.
  func mayHaveNames(containing words: [FoldedName]) throws(MalformedIndex) -> Bool {
    var line = self
    _ = try line.pathAndStamp()
    let start = line.position
    try line.forEachName { _, _ throws(MalformedIndex) in }
    return bytes.withBytes(in: start..<line.position) { text in
      text.hasControlOrNonASCII(or: 0x5C, 0) || words.allSatisfy { $0.stands(inNormalized: text) }
    }
  }

  private func nameHash(in range: Range<Int>) throws(MalformedIndex) -> UInt32 {
    let plain = bytes.withBytes(in: range) {
      $0.hasControlOrNonASCII(or: 0x5C, 0) ? nil : FoldedName.hash(ofNormalized: $0)
    }
    if let plain { return plain }
    return FoldedName.hash(of: try unescaped(range))
  }

  mutating func pathAndStamp() throws(MalformedIndex) -> (Range<Int>, Range<Int>) {
    try expect("{\"path\":")
    let path = try stringRange()
    try expect(",\"stamp\":")
    return (path, try stringRange())
  }

  /// A folder, or a file that gave no font.
  mutating func otherFile() throws(MalformedIndex) -> OtherFile {
    OtherFile(
      path: try string("{\"path\":"), stamp: Stamp(text: try string(",\"stamp\":")),
      reason: try optionalString(",\"reason\":"))
  }

  /// The ranges that begin at or below `limit`.
  mutating func coverage(upTo limit: UInt32 = .max) throws(MalformedIndex) -> CharacterCoverage {
    let text = try stringRange()
    guard let set = bytes.withBytes(in: text, { CharacterCoverage(parsing: $0, upTo: limit) })
    else { throw MalformedIndex() }
    return set
  }

  private mutating func readNames(into font: inout FontDescriptor) throws(MalformedIndex) {
    font.faceIndex = try integer(",\"faceIndex\":")
    if take(",\"instanceIndex\":") { font.instanceIndex = try integer() }
    font.family = try string(",\"family\":")
    font.style = try string(",\"style\":")
    font.fullName = try string(",\"fullName\":")
    font.postScriptName = try string(",\"postScriptName\":")
    font.adobePostScriptName = try optionalString(",\"adobePostScriptName\":")
    font.postScriptNameIsDerived = take(",\"postScriptNameIsDerived\":true")
    if take(",\"familyAliases\":") { font.familyAliases = try strings() }
    if take(",\"faceAliases\":") { font.faceAliases = try strings() }
  }

  private mutating func readClassification(into font: inout FontDescriptor) throws(MalformedIndex) {
    font.container = FontContainer(rawValue: try string(",\"container\":"))
    font.outlines = try optionalString(",\"outlines\":").map(FontOutlines.init(rawValue:))
    font.weight = FontWeight(rawValue: try integer(",\"weight\":"))
    if take(",\"declaredWeight\":") { font.declaredWeight = try integer() }
    font.width = FontWidth(rawValue: try number(",\"width\":"))
    font.slant = FontSlant(rawValue: try string(",\"slant\":"))
    try expect(",\"traits\":[")
    while !take("]") {
      font.traits.formUnion(FontTraits(name: try string()) ?? [])
      _ = take(",")
    }
    font.symbolicTraits = UInt32(truncatingIfNeeded: try integer(",\"symbolicTraits\":"))
  }

  private mutating func readVariations(into font: inout FontDescriptor) throws(MalformedIndex) {
    if take(",\"axes\":") {
      font.axes = try array { line throws(MalformedIndex) in try line.axis() }
    }
    if take(",\"coordinates\":{") {
      repeat {
        let tag = try string()
        font.coordinates[tag] = try number(":")
      } while take(",")
      try expect("}")
    }
    if take(",\"weightRange\":") {
      let (low, high) = (try integer("["), try integer(","))
      guard low <= high, take("]") else { throw MalformedIndex() }
      font.weightRange = FontWeight(rawValue: low)...FontWeight(rawValue: high)
    }
    if take(",\"widthRange\":") {
      let (low, high) = (try number("["), try number(","))
      guard low <= high, take("]") else { throw MalformedIndex() }
      font.widthRange = FontWidth(rawValue: low)...FontWidth(rawValue: high)
    }
  }

  private mutating func axis() throws(MalformedIndex) -> FontAxis {
    let (tag, name) = (try string("{\"tag\":"), try string(",\"name\":"))
    let (minimum, defaultValue) = (try number(",\"min\":"), try number(",\"default\":"))
    let maximum = try number(",\"max\":")
    try expect(",\"hidden\":")
    let isHidden = try boolean()
    try expect("}")
    return FontAxis(
      tag: tag, name: name, minimum: minimum, defaultValue: defaultValue, maximum: maximum,
      isHidden: isHidden)
  }

  private mutating func readDetails(into font: inout FontDescriptor, after last: inout LastRecord)
    throws(MalformedIndex)
  {
    if take(",\"version\":") {
      font.version = try value(repeating: &last.version) { line throws(MalformedIndex) in
        try line.string()
      }
    }
    font.vendor = try optionalString(",\"vendor\":")
    font.embedding = try optionalString(",\"embedding\":").map(FontEmbedding.init(rawValue:))
    font.forbidsSubsetting = take(",\"forbidsSubsetting\":true")
    font.embedsBitmapsOnly = take(",\"embedsBitmapsOnly\":true")
    if take(",\"licenseURL\":") {
      font.licenseURL = try value(repeating: &last.licenseURL) { line throws(MalformedIndex) in
        try line.string()
      }
    }
    if take(",\"glyphCount\":") { font.glyphCount = try integer() }
    font.characterCount = try integer(",\"characterCount\":")
    if take(",\"features\":") {
      font.features = try value(repeating: &last.features) { line throws(MalformedIndex) in
        // Each tag takes seven bytes, and only the coverage key follows.
        try line.strings(expecting: min((line.end - line.position - 28) / 7, 256))
      }
    }
  }

  @inline(__always)
  private mutating func string(_ key: StaticString) throws(MalformedIndex) -> String {
    try expect(key)
    return try string()
  }

  @inline(__always)
  private mutating func optionalString(_ key: StaticString) throws(MalformedIndex) -> String? {
    take(key) ? try string() : nil
  }

  @inline(__always)
  private mutating func integer(_ key: StaticString) throws(MalformedIndex) -> Int {
    try expect(key)
    return try integer()
  }

  @inline(__always)
  private mutating func number(_ key: StaticString) throws(MalformedIndex) -> Double {
    try expect(key)
    return try number()
  }
}

/// A file that is remembered only so that a refresh needn't open it again.
struct OtherFile {
  let path: String
  let stamp: Stamp
  /// Why it was skipped, if the user should hear of it.
  let reason: String?
}
