import FontdexIndex
import FontdexSupport

/// Which of the four linked styles a face is: Regular, Bold, Italic or Bold Italic.
///
/// The Bold and Italic buttons of a word processor go by `fsSelection`, `macStyle` and name ID 2,
/// so the three must agree: https://learn.microsoft.com/typography/opentype/spec/os2#fsselection
struct StyleLink {
  private struct Selection: OptionSet {
    let rawValue: Int
    static let italic: Selection = Selection(rawValue: 1 << 0)
    static let bold: Selection = Selection(rawValue: 1 << 5)
    static let regular: Selection = Selection(rawValue: 1 << 6)
    static let oblique: Selection = Selection(rawValue: 1 << 9)
  }

  private struct MacStyle: OptionSet {
    let rawValue: Int
    static let bold: MacStyle = MacStyle(rawValue: 1 << 0)
    static let italic: MacStyle = MacStyle(rawValue: 1 << 1)
  }

  private let face: AuditedFace
  private let selection: Selection
  private let macStyle: MacStyle
  /// The words of name ID 2.
  private let legacy: StyleWords
  /// The words of the style that fontdex reports, which prefers name ID 17.
  private let typographic: StyleWords

  /// `nil` for a face without `OS/2` or `head`.
  init?(of face: AuditedFace) {
    guard let selection = face.declared.styleBits.fsSelection,
      let macStyle = face.declared.styleBits.macStyle
    else { return nil }
    self.face = face
    self.selection = Selection(rawValue: selection)
    self.macStyle = MacStyle(rawValue: macStyle)
    legacy = StyleWords(face.declared.legacyStyle ?? "")
    typographic = StyleWords(face.font.style)
  }

  /// Empty for Regular.
  var name: String { ((isBold ? ["Bold"] : []) + (isItalic ? ["Italic"] : [])).joined(by: " ") }

  /// What must change for the flags and the name to agree; empty if the flags are right.
  var corrections: [String] {
    // Only the four linked styles must set REGULAR, so its absence is no fault.
    let shouldBeRegular = selection.contains(.regular) && !isBold && !isItalic
    let flags: [(name: String, isOn: Bool, shouldBeOn: Bool)] = [
      ("fsSelection's BOLD", selection.contains(.bold), isBold),
      ("fsSelection's ITALIC", selection.contains(.italic), isItalic),
      ("fsSelection's REGULAR", selection.contains(.regular), shouldBeRegular),
      ("macStyle's bold", macStyle.contains(.bold), isBold),
      ("macStyle's italic", macStyle.contains(.italic), isItalic),
    ]
    let flagCorrections = flags.filter { $0.isOn != $0.shouldBeOn }
      .map { "\($0.name) should be \($0.shouldBeOn ? "on" : "off")" }
    let isNameWrong = isBold && legacy.weight == nil || isItalic && legacy.slant == nil
    guard !flagCorrections.isEmpty, isNameWrong else { return flagCorrections }
    return flagCorrections + ["name ID 2 should be '\(name)'"]
  }

  private var isBold: Bool {
    let hasOneFamilyName = FoldedName(face.font.family).matches(face.declared.legacyFamily ?? "")
    if typographic.weight == .bold, hasOneFamilyName { return true }
    if let weight = legacy.weight {
      // A foundry may link a style such as Demi as the bold or not, so its flag decides.
      return weight == .bold || weight > .regular && selection.contains(.bold)
    }
    let nameTellsNothing = !legacy.saysRegular && legacy.slant == nil
    return nameTellsNothing && selection.contains(.bold)
  }

  private var isItalic: Bool {
    // An oblique face may be linked as an upright one, beside the family's true italic.
    if selection.contains(.oblique), legacy.slant == nil { return selection.contains(.italic) }
    if legacy.slant != nil || typographic.slant != nil { return true }
    let nameTellsNothing = !legacy.saysRegular && legacy.weight == nil
    return selection.contains(.italic) && (face.declared.italicAngle != 0 || nameTellsNothing)
  }
}
