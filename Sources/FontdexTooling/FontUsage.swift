import Fontdex
import FontdexSupport

/// What to type to use a font.
package struct FontUsage: Encodable {
  package let swiftUI: String
  package let uiKit: String
  package let css: String

  package init(_ font: FontDescriptor) {
    let name = font.postScriptName.swiftLiteral
    swiftUI = "Font.custom(\(name), size: 17, relativeTo: .body)"
    uiKit = "UIFont(name: \(name), size: 17)"
    var declarations = [
      "font-family: \(font.family.cssString);", "font-weight: \(font.weight.rawValue);",
    ]
    if font.width != .normal {
      declarations.append("font-stretch: \(font.width.rawValue.plainText)%;")
    }
    if font.slant != .normal { declarations.append("font-style: \(font.cssStyle);") }
    if let settings = font.cssVariationSettings {
      declarations.append("font-variation-settings: \(settings);")
    }
    css = declarations.joined(separator: " ")
  }
}

extension FontDescriptor {
  /// An edited index could hold any text as the slant.
  var cssStyle: String { slant == .italic ? "italic" : slant == .oblique ? "oblique" : "normal" }

  /// The coordinates that CSS's own weight and width don't already set.
  var cssVariationSettings: String? {
    cssSettings(
      of: axes.filter { axis in
        let hasProperty =
          axis.tag == "wght" && weightRange != nil || axis.tag == "wdth" && widthRange != nil
        return !hasProperty && coordinates[axis.tag] != axis.defaultValue
      })
  }

  /// The value of `font-variation-settings` for some axes; `nil` if none has a coordinate.
  func cssSettings(of axes: [FontAxis]) -> String? {
    axes.compactMap { axis in coordinates[axis.tag].map { "\(axis.tag.cssString) \($0.plainText)" }
    }
    .nonEmpty?.joined(separator: ", ")
  }

  /// Apple's systems load neither of these from an app's bundle or a profile.
  package var isWebFont: Bool { container.format.isWebFont }

  var fileName: String { FilePath.name(of: path) }
}

extension String {
  var swiftLiteral: String {
    "\""
      + escaping { $0 == "\"" || $0 == "\\" ? "\\\($0)" : $0.isControlling ? $0.swiftEscape : nil }
      + "\""
  }

  /// Safe inside an HTML `style` element too.
  var cssString: String {
    let escaped = escaping { scalar in
      if scalar == "\"" || scalar == "\\" { return "\\\(scalar)" }
      return scalar.isControlling || scalar == "<" ? "\\\(String(scalar.value, radix: 16)) " : nil
    }
    return "\"\(escaped)\""
  }

  /// A file's path as the path of a URL.
  var percentEncodedPath: String {
    utf8.map { byte in
      let isPlain = byte.lowercased.isLowercase || byte.isDigit || "-._~/".utf8.contains(byte)
      return isPlain
        ? String(Unicode.Scalar(byte))
        : "%" + String(0x100 + Int(byte), radix: 16, uppercase: true).dropFirst()
    }
    .joined()
  }
}
