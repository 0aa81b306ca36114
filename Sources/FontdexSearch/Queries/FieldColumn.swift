import FontdexModel
import FontdexStorage
import FontdexSupport

/// One field's values for some rows, read from a search section if it has one.
struct FieldColumn {
  /// Each value serves a run of rows, or all the rows that share it.
  private var values: [FieldValue] = []
  /// For each row, the position of its value.
  private var numbers: [UInt32] = []

  /// `nil` if only the records have the field.
  private init?(of field: FontField, at rows: RowList, in snapshot: Snapshot) throws {
    if field.sinceFormat > 1 { try snapshot.requireNewerKeys(at: rows) }
    if let facet = field.facet {
      try snapshot.forEachValue(of: facet) { values.append(field.value($1)) }
      var column = try snapshot.column(of: facet)
      numbers = try column.values(at: rows, below: values.count)
    } else if field.name == "family" {
      let families = try snapshot.familyRuns()
      numbers = families.runs(of: rows)
      values = Array(repeating: .text(nil), count: families.count)
      try families.forEachName(of: numbers) { values[$0] = .text($1) }
    } else {
      return nil
    }
  }

  /// Gives each row's value, in the rows' order.
  static func forEachValue(
    of field: FontField, at rows: RowList, in snapshot: Snapshot, _ body: (FieldValue) -> Void
  ) throws {
    guard let column = try FieldColumn(of: field, at: rows, in: snapshot) else {
      return try snapshot.forEachRecord(at: rows) { body(field.value($0.font)) }
    }
    for number in column.numbers { body(column.values[Int(number)]) }
  }

  /// For each row, a number that sorts as its value does.
  static func ranks(of field: FontField, at rows: RowList, in snapshot: Snapshot) throws -> [Int] {
    var keys = ByteStrings()
    func addKey(_ value: FieldValue) {
      value.appendSortKey(to: &keys.bytes)
      keys.close()
    }
    guard let column = try FieldColumn(of: field, at: rows, in: snapshot) else {
      // Reserved memory costs nothing until it is used, while growing needs room for two copies.
      keys.bytes.reserveCapacity(rows.count * 128)
      try snapshot.forEachRecord(at: rows) { addKey(field.value($0.font)) }
      return keys.ranks()
    }
    for value in column.values { addKey(value) }
    let ranks = keys.ranks()
    return column.numbers.map { ranks[Int($0)] }
  }
}

extension Snapshot {
  /// The rows by the first field, then by the next, and last in the order that they had.
  package func sorting(_ rows: RowList, by fields: [FontField]) throws -> RowList {
    var sorted = Array(rows.indices)
    for field in fields.reversed() {
      let ranks = try FieldColumn.ranks(of: field, at: rows, in: self)
      let earlier = sorted
      sorted = stableOrder(of: earlier.map { ranks[$0] }).map { earlier[$0] }
    }
    return fields.isEmpty ? rows : rows.picking(sorted)
  }
}
