import FontdexModel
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

  func hasSeveralRecords(_ predefinedID: Int) -> Bool {
    table.count(ofPredefined: predefinedID) > 1
  }

  /// Windows US English, else other English, else what there is. Blank records don't count.
  func best(_ nameID: Int, budget: inout WorkBudget) throws(ParseError) -> String? {
    if nameID < 32 {
      guard let record = table.firstRecord(ofPredefined: nameID) else { return nil }
      if let text = try text(of: record, budget: &budget) { return text }
    }
    try budget.spend(table.count)
    let records = table.records(of: nameID)
    try budget.spend(64 * records.count)
    for record in records {
      if let text = try text(of: record, budget: &budget) { return text }
    }
    return nil
  }

  /// The same, for a name that a family's files usually share.
  func best(_ predefinedID: Int, cache: inout ReadingCache, budget: inout WorkBudget)
    throws(ParseError) -> String?
  {
    guard let record = table.firstRecord(ofPredefined: predefinedID) else { return nil }
    if record.length <= Limit.nameBytes {
      try budget.spend(record.length * 4)
      let text = cache.names.value(for: record.textHash) {
        record.trimmedText
      }
      if let text { return text }
    }
    return try best(predefinedID, budget: &budget)
  }

  /// What the PostScript names of a variable font's instances begin with, by Adobe's Technical Note 5902.
  func variationsPrefix(orElse family: String, budget: inout WorkBudget) throws(ParseError)
    -> String
  {
    (try best(ID.variationsPrefix, budget: &budget) ?? family).alphanumerics
  }

  /// Appends the spellings of a name, in any language, that are not `shown` or already there.
  func appendAliases(
    _ predefinedID: Int, besides shown: String, to aliases: inout [String], budget: inout WorkBudget
  ) throws(ParseError) {
    guard table.count(ofPredefined: predefinedID) > 0 else { return }
    for record in table.records(ofPredefined: predefinedID, besides: shown) {
      try budget.spend(aliases.count * record.length)
      if let text = try text(of: record, budget: &budget), text != shown, !aliases.contains(text) {
        aliases.append(text)
      }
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
    return record.trimmedText
  }
}
