import FontdexSupport

extension CmapTable {
  /// The glyph of one character, or 0.
  package func glyph(of character: Int, budget: inout WorkBudget) throws(ParseError) -> Int {
    guard let subtable else { return 0 }
    guard encoding?.unitWidth == 2 else {
      // A code page can only be decoded, so each code is tried.
      var found = 0
      try budget.spend(subtable.bytes.count)
      var allowance = 0x10000
      try subtable.forEachRun(through: 0xFFFF, budget: &budget) { run in
        for code in run.first...run.last where found == 0 && allowance > 0 {
          allowance -= 1
          if encoding?.character(for: code) == character { found = run.glyph(of: code) }
        }
      }
      return found
    }
    let glyph = try subtable.glyph(of: character, budget: &budget)
    return glyph == 0 && isSymbol && character < 0x100
      ? try subtable.glyph(of: 0xF000 + character, budget: &budget) : glyph
  }
}

extension CmapSubtable.Run {
  fileprivate func glyph(of code: Int) -> Int {
    (sharesGlyph ? glyph : glyph + code - first) & 0xFFFF
  }
}

extension CmapSubtable {
  fileprivate func glyph(of code: Int, budget: inout WorkBudget) throws(ParseError) -> Int {
    func position(among count: Int, lastCode: (Int) -> Int?) -> Int? {
      let position = partitionPoint(count) { lastCode($0) ?? .max >= code }
      return position < count ? position : nil
    }
    switch format {
    case 4:
      let size = try bytes.uint16(at: 6) & ~1
      guard code < 0xFFFF,
        let segment = position(among: size / 2, lastCode: { try? bytes.uint16(at: 14 + 2 * $0) }),
        case let first = try bytes.uint16(at: 16 + size + 2 * segment), first <= code
      else { return 0 }
      let delta = try bytes.uint16(at: 16 + 2 * size + 2 * segment)
      let place = 16 + 3 * size + 2 * segment
      let rangeOffset = try bytes.uint16(at: place)
      guard rangeOffset != 0 else { return (code + delta) & 0xFFFF }
      let glyph =
        rangeOffset == 0xFFFF
        ? 0 : (try? bytes.uint16(at: place + rangeOffset + 2 * (code - first))) ?? 0
      return glyph == 0 ? 0 : (glyph + delta) & 0xFFFF
    case 12, 13:
      let count = min(try bytes.uint32(at: 12), (bytes.count - 16) / 12)
      guard let group = position(among: count, lastCode: { try? bytes.uint32(at: 20 + 12 * $0) }),
        case let first = try bytes.uint32(at: 16 + 12 * group), first <= code
      else { return 0 }
      return try bytes.uint32(at: 24 + 12 * group) + (format == 13 ? 0 : code - first)
    default:
      var found = 0
      try forEachRun(through: code, budget: &budget) {
        if $0.first <= code, code <= $0.last { found = $0.glyph(of: code) }
      }
      return found
    }
  }
}
