import FontdexModel
import FontdexStorage
import FontdexSupport

/// The fonts that share one value of a field.
public struct FontGroup: Hashable, Sendable, Encodable {
  private let sharedValue: FieldValue
  /// How many fonts have the value.
  public fileprivate(set) var fontCount: Int = 0
  /// How many families those fonts belong to.
  public fileprivate(set) var familyCount: Int = 0

  /// The value as text; empty for the fonts that have none.
  public var value: String { sharedValue.text }

  private enum CodingKeys: String, CodingKey {
    case sharedValue = "value"
    case fontCount = "fonts"
    case familyCount = "families"
  }

  /// Groups some rows, which must be in rising order. The largest group comes first.
  package static func all(by field: FontField, of rows: RowList, in snapshot: Snapshot) throws
    -> [FontGroup]
  {
    let families = try snapshot.familyRuns().families(of: rows)
    var groups: [FontGroup] = []
    var lastFamilies: [UInt32?] = []
    var numbers: [FieldValue: Int] = [:]
    var last: (value: FieldValue, groups: [Int])?
    var position = 0
    try FieldColumn.forEachValue(of: field, at: rows, in: snapshot) { value in
      let joined =
        last.flatMap { $0.value == value ? $0.groups : nil }
        ?? value.members.map { member in
          if let known = numbers[member] { return known }
          numbers[member] = groups.count
          groups.append(FontGroup(sharedValue: member))
          lastFamilies.append(nil)
          return groups.count - 1
        }
      for number in joined {
        groups[number].fontCount += 1
        if lastFamilies[number] != families[position] { groups[number].familyCount += 1 }
        lastFamilies[number] = families[position]
      }
      last = (value, joined)
      position += 1
    }

    var keys = ByteStrings()
    for group in groups {
      keys.bytes.append(sortable: -group.fontCount)
      group.sharedValue.appendSortKey(to: &keys.bytes)
      keys.close()
    }
    return keys.sortedPositions().map { groups[Int($0)] }
  }
}
