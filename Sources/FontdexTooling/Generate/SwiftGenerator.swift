import Fontdex
import FontdexSupport
import Foundation

/// Writes typed constants for fonts, and the code that turns them into SwiftUI and UIKit fonts.
package enum SwiftGenerator {
  /// Whether a file is blank, or has our header. A tool may have put its own above that.
  package static func mayReplace(fileAt path: String) -> Bool {
    guard let file = try? TextFile(path: path) else { return false }
    let mark = Resource.swiftHeader.prefix { $0 != "." }
    let lines = String(decoding: file.bytes.prefix(1 << 14), as: UTF8.self)
      .split(whereSeparator: \.isNewline)
    return file.bytes.allSatisfy { $0 <= 0x20 }
      || lines.prefix { $0.first?.isLetter != true }.contains { $0.contains(mark) }
  }

  package static func file(for fonts: [FontDescriptor], includesPicker: Bool) -> GeneratedFile {
    var selection = FontSelection(fonts)
    selection.narrowForApple()
    var types = SwiftIdentifiers(kind: .type)
    var lines: [String] = []
    var references: [String] = []
    for family in FontFamily.grouping(selection.fonts) {
      let type = types.make(from: family.name, orElse: family.representative.postScriptName)
      var members = SwiftIdentifiers(kind: .member)
      lines += ["", "  enum \(type) {"]
      for font in family.faces {
        let member = members.make(from: font.style, orElse: font.postScriptName)
        if font.postScriptNameIsDerived {
          lines.append(
            "    /// The font doesn't spell this name out; Apple's rule for it is inferred.")
        }
        lines += [
          "    static let \(member): CustomFont = CustomFont(",
          "      name: \(font.postScriptName.swiftLiteral), file: \(font.fileName.swiftLiteral))",
        ]
        references.append("    Fonts.\(type).\(member),")
      }
      lines.append("  }")
    }
    let constants =
      ["enum Fonts {"] + lines.dropFirst() + ["}", "", "extension CustomFont {"]
      + ["  static let all: [CustomFont] = ["] + references + ["  ]", "}"]
    var parts = [
      Resource.swiftHeader, constants.joined(separator: "\n") + "\n", Resource.customFont,
    ]
    if includesPicker { parts.append(Resource.fontPicker) }
    return GeneratedFile(Data(parts.joined(separator: "\n").utf8), from: selection)
  }
}
