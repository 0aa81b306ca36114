import FontdexOpenType

/// Chooses among a face's name records.
struct FaceNames {
  enum ID {
    static var family: Int { 1 }
    static var style: Int { 2 }
    static var fullName: Int { 4 }
    static var version: Int { 5 }
    static var postScript: Int { 6 }
    static var licenseURL: Int { 14 }
    static var typographicFamily: Int { 16 }
    static var typographicStyle: Int { 17 }
    static var wwsFamily: Int { 21 }
    static var variationsPrefix: Int { 25 }

    static let familyNames: [Int] = [typographicFamily, family, wwsFamily]
    static let faceNames: [Int] = [fullName, postScript]
  }

  let table: NameTable?
  /// For each predefined ID, the number of its records and the position of the best.
  private var counts: SIMD32<Int16> = .zero
  private var bestPositions: SIMD32<Int16> = .zero

  init(table: NameTable?) {
    self.table = table
    guard let table else { return }
    for (position, record) in table.records.enumerated() where record.nameID < 32 {
      let id = record.nameID
      if counts[id] == 0 || rank(of: record) < rank(of: table.records[Int(bestPositions[id])]) {
        bestPositions[id] = Int16(position)
      }
      counts[id] += 1
    }
  }

  func hasSeveralRecords(_ predefinedID: Int) -> Bool { counts[predefinedID] > 1 }

  /// Windows US English, else other English, else what there is. Blank records don't count.
  func best(_ nameID: Int, budget: inout WorkBudget) throws(ParseError) -> String? {
    guard let table else { return nil }
    if nameID < 32 {
      guard counts[nameID] > 0 else { return nil }
      if let text = try text(of: table.records[Int(bestPositions[nameID])], budget: &budget) {
        return text
      }
    }
    try budget.spend(table.records.count)
    let records = table.records.filter { $0.nameID == nameID }
    try budget.spend(64 * records.count)
    for record in records.sorted(by: { rank(of: $0) < rank(of: $1) }) {
      if let text = try text(of: record, budget: &budget) { return text }
    }
    return nil
  }

  /// Appends the spellings of a name, in any language, that are not `shown` or already there.
  func appendAliases(
    _ predefinedID: Int, besides shown: String, to aliases: inout [String], budget: inout WorkBudget
  ) throws(ParseError) {
    guard counts[predefinedID] > 0, let table else { return }
    for record in table.records where record.nameID == predefinedID {
      try budget.spend(aliases.count * record.length)
      if let text = try text(of: record, budget: &budget), text != shown, !aliases.contains(text) {
        aliases.append(text)
      }
    }
  }

  private func rank(of record: NameTable.Record) -> Int {
    if record.language >= 0x8000, let tag = table?.languageTag(of: record)?.lowercased() {
      return tag == "en" || tag.hasPrefix("en-") ? 1 : 4
    }
    switch (record.platform, record.language) {
    case (3, 0x409): return 0
    case (3, let language): return language & 0x3FF == 9 ? 1 : 4
    case (1, 0): return 2
    case (_, 0): return 3
    default: return 5
    }
  }

  private func text(of record: NameTable.Record, budget: inout WorkBudget) throws(ParseError)
    -> String?
  {
    if record.length > Limit.nameBytes {
      // Some fonts put their whole licence where its address or the version belongs.
      if record.nameID == ID.licenseURL || record.nameID == ID.version { return nil }
      try Limit.check(record.length, atMost: Limit.nameBytes, "bytes in one name")
    }
    try budget.spend(record.length * 4)
    return table?.text(of: record).flatMap(Self.trimmed)
  }

  /// Without NULs and surrounding space; `nil` if nothing is left.
  static func trimmed(_ text: String) -> String? {
    let isClean = text.withBytes { bytes in
      var lowest: UInt8 = .max
      for byte in bytes { lowest = min(lowest, byte) }
      return lowest > 0 && (0x21...0x7E).contains(bytes.first ?? 0)
        && (0x21...0x7E).contains(bytes.last ?? 0)
    }
    if isClean { return text }
    var scalars = Substring(decoding: text.utf8.filter { $0 != 0 }, as: UTF8.self).unicodeScalars
    while scalars.first?.properties.isWhitespace == true { scalars.removeFirst() }
    while scalars.last?.properties.isWhitespace == true { scalars.removeLast() }
    return scalars.isEmpty ? nil : String(scalars)
  }
}
