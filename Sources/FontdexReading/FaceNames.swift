import FontdexOpenType
import FontdexSupport

/// Chooses among a face's name records.
struct FaceNames {
  enum ID {
    static var copyright: Int { 0 }
    static var family: Int { 1 }
    static var style: Int { 2 }
    static var fullName: Int { 4 }
    static var version: Int { 5 }
    static var postScript: Int { 6 }
    static var manufacturer: Int { 8 }
    static var designer: Int { 9 }
    static var license: Int { 13 }
    static var licenseURL: Int { 14 }
    static var typographicFamily: Int { 16 }
    static var typographicStyle: Int { 17 }
    static var wwsFamily: Int { 21 }
    static var variationsPrefix: Int { 25 }

    static let familyNames: [Int] = [typographicFamily, family, wwsFamily]
    static let faceNames: [Int] = [fullName, postScript]
  }

  let table: NameTable
  /// For each predefined ID, the number of its records, and the rank and position of the best.
  private var summaries: [(count: Int16, rank: Int16, position: Int16)] = Array(
    repeating: (0, .max, 0), count: 32)

  init(table: NameTable) {
    self.table = table
    for (position, record) in table.records.enumerated() where record.nameID < 32 {
      let best = summaries[record.nameID]
      let rank = Int16(Self.rank(of: record, in: table))
      summaries[record.nameID] =
        rank < best.rank
        ? (best.count + 1, rank, Int16(position)) : (best.count + 1, best.rank, best.position)
    }
  }

  func hasSeveralRecords(_ predefinedID: Int) -> Bool { summaries[predefinedID].count > 1 }

  /// The record that `best` tries first.
  func bestRecord(_ predefinedID: Int) -> NameTable.Record? {
    summaries[predefinedID].count > 0 ? table.records[Int(summaries[predefinedID].position)] : nil
  }

  /// Windows US English, else other English, else what there is. Blank records don't count.
  func best(_ nameID: Int, budget: inout WorkBudget) throws(ParseError) -> String? {
    if nameID < 32 {
      guard summaries[nameID].count > 0 else { return nil }
      if let text = try text(of: table.records[Int(summaries[nameID].position)], budget: &budget) {
        return text
      }
    }
    try budget.spend(table.records.count)
    let records = table.records.filter { $0.nameID == nameID }
    try budget.spend(64 * records.count)
    for record in records.sorted(by: { Self.rank(of: $0, in: table) < Self.rank(of: $1, in: table) }
    ) {
      if let text = try text(of: record, budget: &budget) { return text }
    }
    return nil
  }

  /// The same, for a name that a family's files usually share.
  func best(_ predefinedID: Int, memory: inout ReadingMemory, budget: inout WorkBudget)
    throws(ParseError) -> String?
  {
    guard let record = bestRecord(predefinedID) else { return nil }
    if record.length <= Limit.nameBytes {
      try budget.spend(record.length * 4)
      let text = memory.names.value(for: hash(of: record)) {
        table.text(of: record).flatMap(\.trimmed)
      }
      if let text { return text }
    }
    return try best(predefinedID, budget: &budget)
  }

  /// Records with the same hash have the same text.
  func hash(of record: NameTable.Record) -> UInt64 {
    ContentHash.of(
      table.bytes(of: record),
      pairedWith: record.language << 32 | record.platform << 16 | record.encoding)
  }

  /// Appends the spellings of a name, in any language, that are not `shown` or already there.
  func appendAliases(
    _ predefinedID: Int, besides shown: String, to aliases: inout [String], budget: inout WorkBudget
  ) throws(ParseError) {
    guard summaries[predefinedID].count > 0 else { return }
    for record in table.records where record.nameID == predefinedID {
      try budget.spend(aliases.count * record.length)
      if let text = try text(of: record, budget: &budget), text != shown, !aliases.contains(text) {
        aliases.append(text)
      }
    }
  }

  @inline(__always)
  private static func rank(of record: NameTable.Record, in table: NameTable) -> Int {
    if record.language >= 0x8000 { return table.hasEnglishTag(record) ? 1 : 4 }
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
      // Some fonts put their whole licence or history where a short text belongs.
      if [ID.licenseURL, ID.version, ID.designer, ID.manufacturer].contains(record.nameID) {
        return nil
      }
      try Limit.check(record.length, atMost: Limit.nameBytes, "bytes in one name")
    }
    try budget.spend(record.length * 4)
    return table.text(of: record).flatMap(\.trimmed)
  }
}
