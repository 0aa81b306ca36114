import FontdexModel
import FontdexSupport

/// The long values of the record before.
package struct LastRecord {
  fileprivate var version: LastValue<String> = LastValue()
  fileprivate var licenseURL: LastValue<String> = LastValue()
  fileprivate var designer: LastValue<String> = LastValue()
  fileprivate var manufacturer: LastValue<String> = LastValue()
  fileprivate var scripts: LastValue<[String]> = LastValue()
  fileprivate var metrics: LastValue<FontMetrics> = LastValue()
  fileprivate var features: LastValue<[String]> = LastValue()

  package init() {}
}

// The reverse of RecordWriting.swift.
extension LineScanner {
  /// Reads a font's record, or a facet's value, which is a record with a few of the keys.
  ///
  /// Keys in the order in which we write them take one pass. A key that this release doesn't know
  /// is passed over.
  package mutating func record(after last: inout LastRecord) throws(MalformedIndex) -> IndexRecord {
    var record = IndexRecord()
    if take("{}") { return record }
    while !take("}") {
      let start = position
      if take(key: "\"path\":") { record.font.path = try string() }
      if take(key: "\"stamp\":") { record.stamp = try stamp() }
      try readNames(into: &record.font)
      try readClassification(into: &record.font)
      if take(key: "\"symbolicTraits\":") {
        record.font.symbolicTraits = UInt32(truncatingIfNeeded: try integer())
      }
      if take(key: "\"category\":") { record.font.category = FontCategory(rawValue: try string()) }
      if take(key: "\"opticalSize\":") { record.font.opticalSize = try number() }
      try readVariations(into: &record.font)
      try readDetails(into: &record.font, after: &last)
      try readMeasures(into: &record.font, after: &last)
      if take(key: "\"sets\":") { record.extraSets = try extraSets() }
      if take(key: "\"coverage\":") { record.coverageKey = try quotedKey() }
      if take(key: "\"check\":") { _ = try stringRange() }
      if position == start { try skipMember() }
    }
    return record
  }

  /// Reads a record only as far as its traits, which is all that a table of fonts shows.
  package mutating func headline() throws(MalformedIndex) -> FontDescriptor {
    let path = try string("{\"path\":")
    try expect(",\"stamp\":")
    _ = try stringRange()
    return try restOfHeadline(path: path)
  }

  /// Goes on from the end of a record's stamp.
  mutating func restOfHeadline(path: String) throws(MalformedIndex) -> FontDescriptor {
    var font = FontDescriptor()
    font.path = path
    // A later release may have put its own keys among these.
    while !take("}") {
      let start = position
      try readNames(into: &font)
      try readClassification(into: &font)
      if take(key: "\"symbolicTraits\":") { break }
      if position == start { try skipMember() }
    }
    return font
  }

  /// A 64-bit hash in quotes.
  package mutating func quotedKey() throws(MalformedIndex) -> UInt64 {
    try expect("\"")
    let key = try hex(digits: 16)
    try expect("\"")
    return key
  }

  private mutating func stamp(_ key: StaticString = "") throws(MalformedIndex) -> Stamp {
    try expect(key)
    return bytes.withBytes(in: try stringRange(), Stamp.init(parsing:))
  }

  package mutating func otherFile() throws(MalformedIndex) -> OtherFile {
    OtherFile(
      path: try string("{\"path\":"), stamp: try stamp(",\"stamp\":"),
      reason: take(key: "\"reason\":") ? try string() : nil,
      kind: take(key: "\"kind\":") ? try string() : nil)
  }

  package mutating func folder() throws(MalformedIndex) -> WatchedFolder {
    WatchedFolder(
      path: try string("{\"path\":"), stamp: try stamp(",\"stamp\":"),
      otherFiles: take(key: "\"otherFiles\":") ? try quotedKey() : 0)
  }

  package mutating func coverage() throws(MalformedIndex) -> CharacterCoverage {
    let text = try stringRange()
    guard let set = bytes.withBytes(in: text, CharacterCoverage.init(parsing:))
    else { throw MalformedIndex() }
    return set
  }

  private mutating func readNames(into font: inout FontDescriptor) throws(MalformedIndex) {
    if take(key: "\"faceIndex\":") { font.faceIndex = try integer() }
    if take(key: "\"instanceIndex\":") { font.instanceIndex = try integer() }
    if take(key: "\"family\":") { font.family = try string() }
    if take(key: "\"style\":") { font.style = try string() }
    if take(key: "\"fullName\":") { font.fullName = try string() }
    if take(key: "\"postScriptName\":") { font.postScriptName = try string() }
    if take(key: "\"adobePostScriptName\":") { font.adobePostScriptName = try string() }
    if take(key: "\"postScriptNameIsDerived\":") { font.postScriptNameIsDerived = try boolean() }
    if take(key: "\"familyAliases\":") { font.familyAliases = try strings() }
    if take(key: "\"faceAliases\":") { font.faceAliases = try strings() }
  }

  private mutating func readClassification(into font: inout FontDescriptor) throws(MalformedIndex) {
    if take(key: "\"container\":") { font.container = FontContainer(rawValue: try string()) }
    if take(key: "\"outlines\":") { font.outlines = FontOutlines(rawValue: try string()) }
    if take(key: "\"embedding\":") { font.embedding = FontEmbedding(rawValue: try string()) }
    if take(key: "\"declaredWeight\":") { font.declaredWeight = try integer() }
    if take(key: "\"weight\":") { font.weight = FontWeight(rawValue: try integer()) }
    if take(key: "\"width\":") { font.width = FontWidth(rawValue: try number()) }
    if take(key: "\"slant\":") { font.slant = FontSlant(rawValue: try string()) }
    if take(key: "\"traits\":[") {
      while !take("]") {
        font.traits.formUnion(FontTraits(name: try string()) ?? [])
        _ = take(",")
      }
    }
  }

  private mutating func readVariations(into font: inout FontDescriptor) throws(MalformedIndex) {
    if take(key: "\"axes\":") {
      font.axes = try array { line throws(MalformedIndex) in try line.axis() }
    }
    if take(key: "\"weightRange\":") {
      let low = try integer("[")
      let high = try integer(",")
      guard low <= high, take("]") else { throw MalformedIndex() }
      font.weightRange = FontWeight(rawValue: low)...FontWeight(rawValue: high)
    }
    if take(key: "\"widthRange\":") {
      let low = try number("[")
      let high = try number(",")
      guard low <= high, take("]") else { throw MalformedIndex() }
      font.widthRange = FontWidth(rawValue: low)...FontWidth(rawValue: high)
    }
    if take(key: "\"coordinates\":{") {
      repeat {
        let tag = try string()
        font.coordinates[tag] = try number(":")
      } while take(",")
      try expect("}")
    }
  }

  private mutating func axis() throws(MalformedIndex) -> FontAxis {
    let axis = FontAxis(
      tag: try string("{\"tag\":"), name: try string(",\"name\":"),
      minimum: try number(",\"min\":"), defaultValue: try number(",\"default\":"),
      maximum: try number(",\"max\":"), isHidden: take(key: "\"hidden\":") ? try boolean() : false)
    while !take("}") { try skipMember() }
    return axis
  }

  private mutating func readDetails(into font: inout FontDescriptor, after last: inout LastRecord)
    throws(MalformedIndex)
  {
    if take(key: "\"version\":") { font.version = try string(repeating: &last.version) }
    if take(key: "\"vendor\":") { font.vendor = try string() }
    if take(key: "\"designer\":") { font.designer = try string(repeating: &last.designer) }
    if take(key: "\"manufacturer\":") {
      font.manufacturer = try string(repeating: &last.manufacturer)
    }
    if take(key: "\"license\":") { font.license = try string() }
    if take(key: "\"forbidsSubsetting\":") { font.forbidsSubsetting = try boolean() }
    if take(key: "\"embedsBitmapsOnly\":") { font.embedsBitmapsOnly = try boolean() }
    if take(key: "\"licenseURL\":") { font.licenseURL = try string(repeating: &last.licenseURL) }
    if take(key: "\"glyphCount\":") { font.glyphCount = try integer() }
    if take(key: "\"characterCount\":") { font.characterCount = try integer() }
    if take(key: "\"features\":") {
      font.features = try value(repeating: &last.features) { line throws(MalformedIndex) in
        // Each tag takes seven bytes, and little else follows.
        try line.strings(expecting: min((line.end - line.position) / 7, 256))
      }
    }
  }

  private mutating func readMeasures(into font: inout FontDescriptor, after last: inout LastRecord)
    throws(MalformedIndex)
  {
    if take(key: "\"hasTabularDigits\":") { font.hasTabularDigits = try boolean() }
    if take(key: "\"hasUnevenTabularDigits\":") { font.hasUnevenTabularDigits = try boolean() }
    if take(key: "\"scripts\":") {
      font.scripts = try value(repeating: &last.scripts) { line throws(MalformedIndex) in
        try line.strings(expecting: 4)
      }
    }
    if take(key: "\"blankLetterCount\":") { font.blankLetterCount = try integer() }
    if take(key: "\"metrics\":") {
      font.metrics = try value(repeating: &last.metrics) { line throws(MalformedIndex) in
        let metrics = FontMetrics(
          unitsPerEm: try line.integer("{\"unitsPerEm\":"),
          ascender: try line.integer(",\"ascender\":"),
          descender: try line.integer(",\"descender\":"),
          lineGap: try line.integer(",\"lineGap\":"),
          capHeight: line.take(key: "\"capHeight\":") ? try line.integer() : nil,
          xHeight: line.take(key: "\"xHeight\":") ? try line.integer() : nil)
        while !line.take("}") { try line.skipMember() }
        return metrics
      }
    }
  }

  private mutating func extraSets() throws(MalformedIndex) -> [ExtraSet] {
    var sets: [ExtraSet] = []
    while !take("}") {
      guard let role = ExtraSet.Role(name: try string(in: try key())) else {
        try skipValue()
        continue
      }
      sets.append(ExtraSet(role: role, key: try quotedKey()))
    }
    return sets
  }

  private mutating func string(repeating last: inout LastValue<String>) throws(MalformedIndex)
    -> String
  {
    try value(repeating: &last) { line throws(MalformedIndex) in try line.string() }
  }

  @inline(__always)
  private mutating func string(_ key: StaticString) throws(MalformedIndex) -> String {
    try expect(key)
    return try string()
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
