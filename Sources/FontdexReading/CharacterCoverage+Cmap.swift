import FontdexModel
import FontdexOpenType
import FontdexSupport

extension CharacterCoverage {
  /// Symbol fonts keep their glyphs at U+F020 to U+F0FF, and text engines also reach them through
  /// U+0020 to U+00FF.
  package init(_ cmap: CmapTable) {
    guard cmap.isSymbol else {
      self.init(ranges: cmap.ranges)
      return
    }
    var codes = CodeRanges()
    for range in cmap.ranges {
      let low = Int(range.lowerBound)
      let high = Int(range.upperBound)
      codes.add(low, through: high)
      codes.add(max(low, 0xF020) - 0xF000, through: min(high, 0xF0FF) - 0xF000)
    }
    self.init(ranges: codes.ranges())
  }
}
