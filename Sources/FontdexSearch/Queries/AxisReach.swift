import FontdexModel
import FontdexStorage
import FontdexSupport

/// Finds the variable fonts that can reach a query's weight and width, though none of their instances has them.
struct AxisReach {
  /// What the instances of one face share, as far as the search sections tell, with the parts of their styles that
  /// the query leaves open.
  private struct Series: Hashable {
    let family: UInt32
    let folder: UInt32
    let set: UInt32
    let slant: FontSlant
    let weight: FontWeight?
    let width: FontWidth?
  }

  private let query: FontQuery
  private let candidates: RowList
  private let snapshot: Snapshot

  init(_ query: FontQuery, among rows: RowList, in snapshot: Snapshot) {
    self.query = query
    self.snapshot = snapshot
    candidates = rows
  }

  /// The nearest instance of each such font.
  func rows() throws -> [UInt32] {
    var others = query
    (others.allWeights, others.allWidths) = ([], [])
    var column = try snapshot.column(of: .style)
    var variable: [UInt32: FontDescriptor] = [:]
    var numbers = BitSet(below: snapshot.count)
    try snapshot.forEachValue(of: .style) { number, style in
      guard number < snapshot.count, style.weightRange != nil || style.widthRange != nil,
        others.accepts(.style, of: style)
      else { return }
      variable[UInt32(number)] = style
      numbers.insert(number)
    }
    guard !variable.isEmpty, let rows = try column.filter(candidates, keeping: numbers).nonEmpty
    else { return [] }
    let styles = try column.values(at: rows, below: snapshot.count)
    let families = try snapshot.familyRuns().families(of: rows)
    column = try snapshot.column(of: .folder)
    let folders = try column.values(at: rows)
    column = try snapshot.setColumn()
    let sets = try column.values(at: rows)

    var found: [UInt32] = []
    for weights in query.allWeights.nonEmpty?.map(Optional.init) ?? [nil] {
      for widths in query.allWidths.nonEmpty?.map(Optional.init) ?? [nil] {
        let offers = variable.compactMapValues { style in
          Self.gap(from: style, to: weights, widths).map {
            (
              gap: $0, slant: style.slant, weight: weights == nil ? style.weight : nil,
              width: widths == nil ? style.width : nil
            )
          }
        }
        var nearest: [Series: (gap: Double, row: Int)] = [:]
        var last: UInt32?
        func finishFamily() {
          found += nearest.values.filter { $0.gap > 0 }.map { UInt32($0.row) }
          nearest.removeAll(keepingCapacity: true)
        }
        for position in rows.indices {
          guard let offer = offers[styles[position]] else { continue }
          if families[position] != last { finishFamily() }
          last = families[position]
          let series = Series(
            family: families[position], folder: folders[position], set: sets[position],
            slant: offer.slant,
            weight: offer.weight, width: offer.width)
          if offer.gap < nearest[series]?.gap ?? .infinity {
            nearest[series] = (offer.gap, rows[position])
          }
        }
        finishFamily()
      }
    }
    return found
  }

  /// How far its axes would have to move; `nil` if they can't.
  private static func gap(
    from style: FontDescriptor, to weights: ClosedRange<FontWeight>?,
    _ widths: ClosedRange<FontWidth>?
  ) -> Double? {
    guard weights?.overlaps(style.weightRange ?? style.weight...style.weight) != false,
      widths?.overlaps(style.widthRange ?? style.width...style.width) != false
    else { return nil }
    let weight =
      weights.map { min(max(style.weight, $0.lowerBound), $0.upperBound) } ?? style.weight
    let width = widths.map { min(max(style.width, $0.lowerBound), $0.upperBound) } ?? style.width
    return Double(abs(weight.rawValue - style.weight.rawValue)) + 10
      * abs(width.rawValue - style.width.rawValue)
  }
}
