import FontdexModel
import FontdexOpenType
import FontdexSupport

extension FaceTables {
  /// The design size in points of a face that has no `opsz` axis.
  func opticalSize(features: [String], style: String, budget: inout WorkBudget) throws(ParseError)
    -> Double?
  {
    // The range from 0 to 0xFFFF means every size, and 0xFFFF alone no upper end.
    if let (lower, upper) = os2?.opticalSizes, lower < upper, lower > 20 || upper < 0xFFFE {
      return Double(upper < 0xFFFE ? lower + upper : 2 * lower) / 40
    }
    if features.reversed().first(where: { $0 <= "size" }) == "size",
      let table = face.record(.gpos),
      let size = try unlessDamaged({ () throws(ParseError) in
        try face.designSize(in: table, budget: &budget)
      })
    {
      return Double(size) / 10
    }
    return Self.size(inStyle: style)
  }

  /// A word such as `12pt`, or a bare number that is too small to be a weight, as in `55 Roman`.
  static func size(inStyle style: String) -> Double? {
    guard style.withBytes({ $0.contains { $0.isDigit } }) else { return nil }
    let words = style.lowercased().split { $0 == " " || $0 == "-" }
    for (position, word) in words.enumerated() {
      let isPoints = word.hasSuffix("pt") || words.dropFirst(position + 1).first == "pt"
      guard let size = Int(word.hasSuffix("pt") ? word.dropLast(2) : word),
        position == 0 || !["no", "no.", "nr", "nr."].contains(words[position - 1]),
        (5...(isPoints ? 999 : 24)).contains(size)
      else { continue }
      return Double(size)
    }
    return nil
  }
}
