import FontdexIndex
import FontdexSupport

extension FontDescriptor {
  /// What CSS's `format()` calls the font's file.
  var cssFormat: String { container.format.cssFormat(outlines: outlines) }

  /// Why a browser can't get this face from its file's URL, or `nil` if it can.
  var browserObstacle: String? {
    if container.format.isRefused(by: .browser) {
      return "browsers don't load \(container.format.displayName) files"
    }
    return faceIndex > 0 ? "browsers load only the first face of a collection" : nil
  }

  /// The value of `font-style`. It isn't the slant's raw value, which an edited index could set to
  /// any text.
  var cssStyle: String { slant == .italic ? "italic" : slant == .oblique ? "oblique" : "normal" }

  /// The declarations that select the font within its family.
  var cssStyleDeclarations: String {
    var declarations = ["font-weight: \(weight.rawValue);"]
    if width != .normal { declarations.append("font-stretch: \(width.rawValue.plainText)%;") }
    if slant != .normal { declarations.append("font-style: \(cssStyle);") }
    if let cssVariationSettings {
      declarations.append("font-variation-settings: \(cssVariationSettings);")
    }
    return declarations.joined(separator: " ")
  }

  /// The value of `font-variation-settings` for the coordinates that `font-weight` and
  /// `font-stretch` don't already set.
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
}
