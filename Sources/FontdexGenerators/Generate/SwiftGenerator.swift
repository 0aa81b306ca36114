import FontdexIndex
import FontdexSupport
import Foundation

/// Writes typed constants for fonts, and the code that turns them into SwiftUI, UIKit and AppKit fonts.
package enum SwiftGenerator {
  package static func file(for fonts: [FontDescriptor], options: SwiftOptions) -> GeneratedFile {
    var selection = FontSelection(fonts)
    selection.leaveOut {
      $0.isPrivate ? "it is one of Apple's private fonts, for which an app gets Times" : nil
    }
    selection.narrowForApple()
    let generator = Writer(
      catalog: SwiftCatalog(selection.fonts), options: options,
      staticNames: Set(selection.fonts.filter(\.axes.isEmpty).map(\.postScriptName)))
    let runtime = (Resource.customFont + (options.includesPicker ? [Resource.fontPicker] : [])).map
    {
      $0.replacingOccurrences(of: "ACCESS ", with: generator.access).replacingOccurrences(
        of: "CustomFont", with: options.fontType)
    }
    let parts =
      [generator.header]
      + [generator.constants, generator.tables].map { $0.joined(separator: "\n") + "\n" } + runtime
    return GeneratedFile(Data(parts.joined(separator: "\n").utf8), from: selection)
  }
}

/// Writes the part of the file that depends on the fonts. Swift's own types are spelled out in
/// full inside the enum, where a family's name could hide them.
private struct Writer {
  private struct Series: Hashable {
    let family: String
    let width: FontWidth
    let opticalSize: Double?
    let otherWords: [Substring]
  }

  let catalog: SwiftCatalog
  let options: SwiftOptions
  let staticNames: Set<String>

  var access: String { options.access == "internal" ? "" : options.access + " " }

  /// A module may hide its imports by default, and then can't show their types to others.
  var header: String {
    guard !access.isEmpty else { return Resource.swiftHeader }
    let lines = Resource.swiftHeader.split(separator: "\n")
    let plain = lines.dropFirst().map { "  \($0)" }
    let shown = plain.map {
      $0.contains("CoreText")
        ? $0 : $0.replacingOccurrences(of: " import ", with: " \(access)import ")
    }
    return
      (["\(lines[0])", "", "#if hasFeature(InternalImportsByDefault)"] + shown + ["#else"] + plain
      + ["#endif", ""]).joined(separator: "\n")
  }

  var constants: [String] {
    var body: [String] = []
    if options.fontType != "CustomFont" {
      body += ["", "  \(access)typealias CustomFont = \(options.fontType)"]
    }
    for family in catalog.families {
      body += ["", "  \(access)enum \(family.name) {"]
      body += family.constants.flatMap(lines(for:))
      body += chooser(for: family)
      body.append("  }")
    }
    return ["\(access)enum \(options.name) {"] + Array(body.dropFirst()) + ["}"]
  }

  private func lines(for constant: SwiftCatalog.Constant) -> [String] {
    let font = constant.font
    var lines: [String] = []
    if font.postScriptNameIsDerived {
      lines.append(
        "    /// The font doesn't spell this name out"
          + (base(of: font) == nil
            ? "; Apple's rule for it is inferred." : ", so it is loaded by its axis values."))
    }
    if !font.axes.isEmpty {
      let axes = font.axes.map {
        "\($0.tag.swiftLiteral) from \($0.minimum.plainText) to \($0.maximum.plainText)"
      }
      lines.append("    /// Varies \(axes.listed()).")
    }
    return lines + [
      "    \(access)nonisolated static let \(constant.name): CustomFont = CustomFont(",
      "      name: \(font.postScriptName.swiftLiteral), file: \(font.fileName.swiftLiteral))",
    ]
  }

  /// The name that an instance's file declares; `nil` if the instance has its own, or a static font has that one too.
  private func base(of font: FontDescriptor) -> String? {
    font.declaredNameOfFace.flatMap { staticNames.contains($0) ? nil : $0 }
  }

  /// A default is often named for more than its instances are, as `12pt ExtraLight` beside `Light`.
  private func otherWords(of constant: SwiftCatalog.Constant, in family: SwiftCatalog.Family)
    -> [Substring]
  {
    func design(_ font: FontDescriptor) -> [String: Double] {
      font.coordinates.filter { !["wght", "ital", "slnt"].contains($0.key) }
    }
    let isDefault = !constant.font.axes.isEmpty && constant.font.instanceIndex == nil
    let siblings =
      isDefault
      ? family.constants.filter {
        $0.font.faceID == constant.font.faceID && design($0.font) == design(constant.font)
      } : [constant]
    return siblings.map {
      $0.style.split(separator: " ").filter { StyleWords(String($0)).otherWordCount > 0 }
    }
    .min { $0.count < $1.count } ?? []
  }

  private func chooser(for family: SwiftCatalog.Family) -> [String] {
    let faces = family.constants.map { constant in
      var font = constant.font
      font.family = family.name
      font.style = constant.style
      return font
    }
    guard let plainest = FontFamily.grouping(faces).first?.representative,
      let start = family.constants.first(where: { $0.font.id == plainest.id })
    else {
      return []
    }
    func function(taking type: String, indent: String) -> [String] {
      [
        "\(access)nonisolated static func face(weight: \(type), italic: Swift.Bool = false) -> CustomFont {",
        "  Self.\(start.name).face(weight: weight, italic: italic)", "}",
      ].map { indent + $0 }
    }
    return [""] + function(taking: "Swift.Int", indent: "    ") + ["    #if canImport(SwiftUI)"]
      + function(taking: "SwiftUI.Font.Weight", indent: "      ") + ["    #endif"]
  }

  var tables: [String] {
    var numbers: [Series: Int] = [:]
    var references: [String] = []
    var styles: [String] = []
    for family in catalog.families {
      for constant in family.constants {
        let font = constant.font
        let series = Series(
          family: family.name, width: font.width, opticalSize: font.opticalSize,
          otherWords: otherWords(of: constant, in: family))
        let number = numbers[series] ?? numbers.count
        numbers[series] = number
        let axes = font.coordinates.ordered { $0.key < $1.key }.map {
          "\($0.key.swiftLiteral): \($0.value.plainText)"
        }
        let weights =
          font.weightRange.map { "\($0.lowerBound.rawValue)...\($0.upperBound.rawValue)" } ?? "nil"
        references.append("    \(options.name).\(family.name).\(constant.name),")
        styles.append(
          "    \(font.postScriptName.swiftLiteral): (\(number), \(font.weight.rawValue), \(font.slant != .normal), [\(axes.joined(separator: ", ").nonEmpty ?? ":")], \(weights), \(base(of: font)?.swiftLiteral ?? "nil")),"
        )
      }
    }
    let files = catalog.families.flatMap(\.constants).map(\.font.fileName).sortedDistinctBytewise
      .map { "    \($0.swiftLiteral)," }
    let sections: [(declaration: String, entries: [String])] = [
      ("  \(access)nonisolated static let all: [\(options.fontType)] = [", references),
      ("  fileprivate nonisolated static let files: [String] = [", files),
      ("  fileprivate nonisolated static let styles: [String: Style] = [", styles),
    ]
    var lines = ["extension \(options.fontType) {"]
    for section in sections {
      if lines.count > 1 { lines.append("") }
      lines += [section.declaration] + section.entries + ["  ]"]
    }
    return lines + ["}"]
  }
}
