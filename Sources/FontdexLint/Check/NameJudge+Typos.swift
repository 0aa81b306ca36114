import FontdexIndex
import FontdexSupport

// Names that are a few keystrokes from a bundled font's.
extension NameJudge {
  /// The less certain it is that the string is a font's name, the fewer edits are allowed.
  func misspelling(of name: String, certainty: NameUse.Certainty) -> NameVerdict? {
    let length = FoldedName(name).bytes.count
    var names = Set(
      fonts.flatMap { [$0.postScriptName, $0.family, $0.adobePostScriptName ?? $0.family] })
    var allowed = length < 8 ? 1 : 2
    switch certainty {
    case .certain: allowed = length <= 4 ? 1 : length <= 11 ? 2 : 3
    case .offered: break
    case .labelled: if length < 4 { return nil }
    case .resembled:
      guard length >= 7, !name.contains(" "), !name.contains(".") else { return nil }
      names = names.filter {
        !$0.contains(" ") && ($0.contains("-") || $0.count >= 10)
          && ($0.first?.isUppercase != true || name.contains(where: \.isUppercase))
      }
    }
    guard let (near, isAlone) = Self.nearest(to: name, among: names, atMost: allowed) else {
      return nil
    }
    let right = fonts.first { $0.adobePostScriptName == near }?.postScriptName ?? near
    let isSlip = TypingSlip.explains(name, for: near)
    return NameVerdict(
      fonts: fonts(named: right),
      fault: NameFault(
        rule: .nearMiss, complaint: "is not a bundled font's name", suggestion: right,
        isCertain: isAlone && isSlip && certainty > .resembled, mayBeAnotherFont: !isSlip))
  }

  /// The nearest name, and whether no other is as near.
  static func nearest(to name: String, among names: Set<String>, atMost allowed: Int)
    -> (name: String, isAlone: Bool)?
  {
    let folded = FoldedName(name).bytes
    var near: [(edits: Int, exactEdits: Int, name: String)] = []
    for other in names {
      guard let edits = Spelling.distance(folded, FoldedName(other).bytes, atMost: allowed) else {
        continue
      }
      // Case and punctuation only break ties.
      let exactEdits = Spelling.distance(Array(name.utf8), Array(other.utf8), atMost: 8) ?? 9
      near.append((edits, exactEdits, other))
    }
    guard let best = near.min(by: <) else { return nil }
    let ties = near.filter { $0.edits == best.edits && $0.exactEdits == best.exactEdits }
    return (best.name, ties.count == 1)
  }
}
