import FontdexOpenType
import Foundation

/// Chooses among a face's name records.
struct FaceNames {
  enum ID {
    static let family: Int = 1
    static let style: Int = 2
    static let fullName: Int = 4
    static let version: Int = 5
    static let postScript: Int = 6
    static let licenseURL: Int = 14
    static let typographicFamily: Int = 16
    static let typographicStyle: Int = 17
    static let wwsFamily: Int = 21
    static let variationsPrefix: Int = 25

    static let familyNames: [Int] = [typographicFamily, family, wwsFamily]
    static let faceNames: [Int] = [fullName, postScript]
  }

  let table: NameTable?
  /// For the predefined IDs, which have a record and which have several; most need no search.
  private var present: UInt64 = 0
  private var repeated: UInt64 = 0

  init(table: NameTable?) {
    self.table = table
    for record in table?.records ?? [] where record.nameID < 64 {
      repeated |= present & (1 &<< UInt64(record.nameID))
      present |= 1 &<< UInt64(record.nameID)
    }
  }

  /// 0, 1, or 2 for "perhaps more".
  func recordCount(_ nameID: Int) -> Int {
    nameID < 64 ? Int(present &>> UInt64(nameID) & 1 + repeated &>> UInt64(nameID) & 1) : 2
  }

  /// Windows US English, else other English, else what there is. Blank records don't count.
  func best(_ nameID: Int, budget: inout WorkBudget) throws(ParseError) -> String? {
    guard let table, recordCount(nameID) > 0 else { return nil }
    try budget.spend(table.records.count)
    var best: (rank: Int, position: Int) = (-1, 0)
    // The best record is nearly always readable, so the others are seldom decoded.
    while let next = record(nameID, after: best, in: table) {
      if let text = try text(of: table.records[next.position], budget: &budget) { return text }
      try budget.spend(table.records.count)
      best = next
    }
    return nil
  }

  /// Appends the spellings of a name, in any language, that are not `shown` or already there.
  func appendAliases(
    _ nameID: Int, besides shown: String, to aliases: inout [String], budget: inout WorkBudget
  ) throws(ParseError) {
    guard let table, recordCount(nameID) > 0 else { return }
    for record in table.records where record.nameID == nameID {
      try budget.spend(aliases.count * record.length)
      if let text = try text(of: record, budget: &budget), text != shown, !aliases.contains(text) {
        aliases.append(text)
      }
    }
  }

  private func record(_ nameID: Int, after tried: (rank: Int, position: Int), in table: NameTable)
    -> (rank: Int, position: Int)?
  {
    var best: (rank: Int, position: Int)?
    for (position, record) in table.records.enumerated() where record.nameID == nameID {
      let candidate = (rank(of: record, in: table), position)
      if candidate > tried && candidate < best ?? (.max, 0) { best = candidate }
    }
    return best
  }

  private func rank(of record: NameTable.Record, in table: NameTable) -> Int {
    if record.language >= 0x8000, let tag = table.languageTag(of: record)?.lowercased() {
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
      return lowest > 0 && (0x21...0x7E).contains(bytes.first ?? 0) && (0x21...0x7E).contains(bytes.last ?? 0)
    }
    if isClean { return text }
    let trimmed = String(decoding: text.utf8.filter { $0 != 0 }, as: UTF8.self)
      .trimmingCharacters(in: .whitespacesAndNewlines)
    return trimmed.isEmpty ? nil : trimmed
  }
}
