import FontdexSupport

extension Face {
  /// Appends the tags in the feature list of `GSUB` or `GPOS`, but for those that repeat the one
  /// before. Lookups are never read.
  ///
  /// https://learn.microsoft.com/typography/opentype/spec/chapter2#featurelist-table
  package func appendFeatureTags(
    of tag: Tag, to tags: inout UniqueBuffer<Tag>, budget: inout WorkBudget
  ) throws(ParseError) {
    guard let table = record(tag), table.length >= 10,
      case let listOffset = try read(table, maximum: 10).uint16(at: 6), listOffset > 0,
      listOffset + 2 <= table.length
    else { return }
    let count = try read(table, from: listOffset, maximum: 2).uint16(at: 0)
    let list = try read(table, from: listOffset + 2, maximum: 6 * count)
    try budget.spend(list.count)
    // Each script repeats its features, and the list is sorted by tag.
    var last: Int = -1
    list.forEachTag(inRecordsOf: 6) { tag in
      guard Int(tag.rawValue) != last else { return }
      last = Int(tag.rawValue)
      tags.append(tag)
    }
  }

  /// The name IDs that stylistic sets and character variants give themselves.
  ///
  /// https://learn.microsoft.com/typography/opentype/spec/features_pt#ssxx
  package func featureNameIDs(budget: inout WorkBudget) throws(ParseError) -> [Tag: Int] {
    guard let table = record(.gsub) else { return [:] }
    let list = try read(table, at: 6, count: 2, budget: &budget).uint16(at: 0)
    let count = list == 0 ? 0 : try read(table, at: list, count: 2, budget: &budget).uint16(at: 0)
    let records = try read(table, at: list + 2, count: 6 * count, budget: &budget)
    var nameIDs: [Tag: Int] = [:]
    for record in stride(from: 0, to: records.count, by: 6) {
      let tag = try records.tag(at: record)
      guard nameIDs[tag] == nil, ["ss", "cv"].contains(tag.text.prefix(2)) else { continue }
      let feature = list + (try records.uint16(at: record + 4))
      let parameters = try read(table, at: feature, count: 2, budget: &budget).uint16(at: 0)
      guard parameters > 0 else { continue }
      let nameID = try read(table, at: feature + parameters + 2, count: 2, budget: &budget).uint16(
        at: 0)
      if nameID > 0 { nameIDs[tag] = nameID }
    }
    return nameIDs
  }

  /// The design size that the `size` feature of `GPOS` states, in tenths of a point.
  ///
  /// https://learn.microsoft.com/typography/opentype/spec/features_pt#size
  package func designSize(in table: TableRecord, budget: inout WorkBudget) throws(ParseError)
    -> Int?
  {
    let list = try read(table, at: 6, count: 2, budget: &budget).uint16(at: 0)
    let count = try read(table, at: list, count: 2, budget: &budget).uint16(at: 0)
    let records = try read(table, at: list + 2, count: 6 * count, budget: &budget)
    guard
      let record = stride(from: 0, to: records.count, by: 6).first(where: {
        (try? records.tag(at: $0)) == .sizeFeature
      })
    else { return nil }
    let feature = list + (try records.uint16(at: record + 4))
    let offset = try read(table, at: feature, count: 2, budget: &budget).uint16(at: 0)
    // Adobe's early tools counted the offset from the list, which shows in values that make no sense.
    for start in [feature + offset, list + offset] where offset > 0 && start + 10 <= table.length {
      let values = try read(table, at: start, count: 10, budget: &budget)
      let size = try values.uint16(at: 0)
      let smallest = try values.uint16(at: 6)
      let largest = try values.uint16(at: 8)
      let isAlone = try values.uint32(at: 2) | smallest | largest == 0
      let isInRange = smallest <= size && size <= largest
      if size > 0, isAlone || isInRange { return size }
    }
    return nil
  }
}
