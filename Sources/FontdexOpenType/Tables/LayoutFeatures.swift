extension Face {
  /// The tags in a `GSUB` or `GPOS` feature list, as stored. Lookups are never read.
  ///
  /// https://learn.microsoft.com/typography/opentype/spec/chapter2#featurelist-table
  package func appendFeatureTags(
    of table: TableRecord, to tags: inout [Tag], budget: inout WorkBudget
  ) throws(ParseError) {
    guard table.length >= 10 else { return }
    let listOffset = try read(table, maximum: 10).uint16(at: 6)
    guard listOffset > 0, listOffset + 2 <= table.length else { return }
    let count = try read(table, from: listOffset, maximum: 2).uint16(at: 0)
    let list = try read(table, from: listOffset + 2, maximum: 6 * count)
    try budget.spend(list.count)
    for offset in stride(from: 0, through: list.count - 6, by: 6) {
      // Each script repeats its features, and the list is sorted by tag.
      let tag = try list.tag(at: offset)
      if tag != tags.last { tags.append(tag) }
    }
  }
}
