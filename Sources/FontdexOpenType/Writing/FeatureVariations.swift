// https://learn.microsoft.com/typography/opentype/spec/chapter2#feature-variations
extension Bytes {
  /// This `GSUB` or `GPOS` with the features of one position. `corrected` is its copy, with every part in the same place.
  func withFeatures(at position: [Double], corrected: consuming [UInt8], budget: inout WorkBudget)
    throws(ParseError)
    -> [UInt8]
  {
    guard try uint16(at: 2) >= 1 else { return corrected }
    let substitutes = try substitutes(at: position, budget: &budget)
    corrected.set(word: 0, at: 2)
    corrected.set(words: [0, 0], at: 10)
    guard !substitutes.isEmpty else { return corrected }

    // A substitute lies too far off for the list's short offsets, so a new list goes before the whole table.
    let listStart = try uint16(at: 6)
    let count = try uint16(at: listStart)
    let features = try (0..<count).map { (index) throws(ParseError) in
      if let substitute = substitutes[index] {
        substitute
      } else {
        listStart + (try uint16(at: listStart + 6 + 6 * index))
      }
    }
    let headerSize = 10
    var places: [Int: Int] = [:]
    var end = headerSize + 2 + 6 * count
    for feature in features where places[feature] == nil {
      places[feature] = end
      end += 4 + 2 * (try uint16(at: feature + 2))
    }
    func short(_ offset: Int) throws(ParseError) -> Int {
      try Limit.check(offset, atMost: 0xFFFF, "bytes of lists in a layout table")
      return offset
    }
    var table = [UInt8](repeating: 0, count: try short(end))
    table.set(
      words: [
        1, 0, try short(end + uint16(at: 4)), headerSize, try short(end + uint16(at: 8)), count,
      ], at: 0)
    for (index, feature) in features.enumerated() {
      let (record, place) = (2 + 6 * index, places[feature] ?? 0)
      table.set(
        words: [
          try uint16(at: listStart + record), try uint16(at: listStart + record + 2),
          place - headerSize,
        ], at: headerSize + record)
      let lookups = try part(at: feature, count: 4 + 2 * uint16(at: feature + 2))
      try budget.spend(lookups.count)
      table.replaceSubrange(place..<place + lookups.count, with: lookups.buffer)
      // Only names and sizes are lost with a feature's parameters.
      let parameters = try uint16(at: feature)
      let offset = end + feature + parameters - place
      table.set(word: parameters > 0 && offset <= 0xFFFF ? offset : 0, at: place)
    }
    return table + corrected
  }

  /// Where the table lies that replaces each feature, by the first record whose conditions hold.
  private func substitutes(at position: [Double], budget: inout WorkBudget) throws(ParseError)
    -> [Int: Int]
  {
    guard case let start = try uint32(at: 10), start > 0 else { return [:] }
    let variations = try part(from: start)
    for record in stride(from: 8, to: 8 + 8 * (try variations.uint32(at: 4)), by: 8) {
      guard
        try variations.part(atOffsetIn: record)?.conditionsHold(at: position, budget: &budget)
          != false
      else { continue }
      guard let list = try variations.part(atOffsetIn: record + 4) else { break }
      var substitutes: [Int: Int] = [:]
      for entry in stride(from: 6, to: 6 + 6 * (try list.uint16(at: 4)), by: 6) {
        substitutes[try list.uint16(at: entry)] =
          count - list.count + (try list.uint32(at: entry + 2))
      }
      return substitutes
    }
    return [:]
  }

  private func conditionsHold(at position: [Double], budget: inout WorkBudget) throws(ParseError)
    -> Bool
  {
    try budget.spend(16 * uint16(at: 0))
    for index in 0..<(try uint16(at: 0)) {
      var condition = Cursor(self, at: try uint32(at: 2 + 4 * index))
      guard try condition.uint16() == 1 else {
        throw .damaged("a feature has a kind of condition that fontdex doesn't know")
      }
      let axis = try condition.uint16()
      let value = axis < position.count ? position[axis] : 0
      guard try condition.fraction() <= value, try value <= condition.fraction() else {
        return false
      }
    }
    return true
  }
}
