import FontdexIndex
import FontdexSupport

/// A font that readers already have, resized to stand in for a web font until that arrives.
package struct CSSFallback {
  private struct Face {
    /// The names to give to `local()`.
    let names: [String]
    /// The mean advance of the sample's characters, in ems.
    let width: Double
  }

  /// Ordinary English, so that each letter counts as often as it occurs. The widths below were measured on it.
  private static let sample: String = """
    When a page first loads, its text is set in a font that the system already has. A moment later the real one arrives, \
    and every line may break at another place. Readers lose their way, buttons move under their fingers, and the whole \
    thing looks careless. If both fonts take up the same room, nobody will notice much more than a quiet change of voice, \
    which is just what you want from good typography.
    """

  /// Families that share their advances, which were measured on the Liberation fonts and on Roboto.
  private static let wellKnown: [(families: [String], widths: [Double])] = [
    (["Arial", "Helvetica", "Liberation Sans", "Arimo"], [0.4397, 0.4735, 0.4397, 0.4735]),
    (["Times New Roman", "Times", "Liberation Serif", "Tinos"], [0.3984, 0.4235, 0.3989, 0.4088]),
    (["Courier New", "Courier", "Liberation Mono", "Cousine"], [0.6001, 0.6001, 0.6001, 0.6001]),
    (["Roboto"], [0.4378, 0.4451, 0.4297, 0.4365]),
  ]

  package static var wellKnownFamilies: [String] { wellKnown.map(\.families[0]) }

  /// Regular, bold, italic and bold italic.
  private let faces: [Face]

  /// `nil` unless the family is one whose widths are built in.
  package init?(wellKnown name: String) {
    let typed = FoldedName(name)
    guard
      let (families, widths) = Self.wellKnown.first(where: {
        $0.families.contains(where: typed.matches)
      })
    else { return nil }
    let ordered = families.filter(typed.matches) + families.filter { !typed.matches($0) }
    faces = zip(["", " Bold", " Italic", " Bold Italic"], widths).map { style, width in
      let names = ordered.map {
        $0
          + (["Helvetica", "Courier"].contains($0)
            ? style.replacingOccurrences(of: "Italic", with: "Oblique") : style)
      }
      return Face(names: names, width: width)
    }
  }

  /// Measures a family's files; `nil` if it lacks the Latin letters.
  package init?(measuring family: FontFamily) {
    faces = ["Regular", "Bold", "Italic", "Bold Italic"].compactMap { style in
      let font = family.face(nearestTo: StyleWords(style))
      return Self.width(of: try? font.open()).map {
        Face(names: [font.fullName, font.postScriptName], width: $0)
      }
    }
    guard faces.count == 4 else { return nil }
  }

  static func familyName(for family: String) -> String { family + " Fallback" }

  /// The declarations of a rule for a static font, or of one for each hundred of a variable font's weights.
  func rules(for font: FontDescriptor) -> [[String]] {
    guard let metrics = font.metrics, let open = try? font.open() else { return [] }
    let weights = font.weightRange.flatMap { range in
      stride(from: 100, through: 900, by: 100).map(FontWeight.init(rawValue:)).filter(
        range.contains
      ).nonEmpty
    }
    return (weights ?? [font.weight]).compactMap { weight in
      var coordinates = font.coordinates
      if weights != nil { coordinates["wght"] = Double(weight.rawValue) }
      if font.widthRange != nil { coordinates["wdth"] = 100 }
      // Browsers set the optical size from the text's, which is usually this.
      coordinates["opsz"] = 16
      guard
        let width = Self.width(of: try? open.opening(font, at: coordinates))
          ?? Self.width(of: try? open.opening(font, at: font.defaultCoordinates))
      else { return nil }
      let face = faces[(weight >= .semibold ? 1 : 0) + (font.slant == .normal ? 0 : 2)]
      let scale = width / face.width
      func percent(_ value: Double) -> String { ((value * 10_000).rounded() / 100).plainText + "%" }
      // The overrides are scaled by size-adjust too. Browsers round them to whole pixels, and a trifle
      // more keeps one of exactly half a pixel rounding up, as the font's own does.
      func share(_ units: Int) -> String {
        percent(Double(abs(units)) / Double(metrics.unitsPerEm) / scale * 1.0008)
      }
      return [
        "font-family: \(Self.familyName(for: font.family).cssString)",
        "src: " + face.names.map { "local(\($0.cssString))" }.joined(separator: ", "),
        "font-weight: \(weight.rawValue)",
        "font-stretch: \((font.widthRange == nil ? font.width.rawValue : 100).plainText)%",
        "font-style: \(font.cssStyle)",
        "size-adjust: \(percent(scale))", "ascent-override: \(share(metrics.ascender))",
        "descent-override: \(share(metrics.descender))",
        "line-gap-override: \(share(max(metrics.lineGap, 0)))",
      ]
    }
  }

  private static func width(of face: FontFace?) -> Double? {
    guard let em = face?.descriptor.metrics?.unitsPerEm, em > 0,
      let total = face?.advances(of: sample)?.reduce(0, +), total > 0
    else { return nil }
    return Double(total) / Double(sample.utf8.count) / Double(em)
  }
}
