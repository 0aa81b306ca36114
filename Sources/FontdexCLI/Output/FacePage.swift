import Fontdex
import FontdexSupport
import FontdexTooling

/// What `inspect` shows of one face.
struct FacePage {
  private static let nameLabels: [String] = [
    "copyright", "family", "style", "unique ID", "full name", "version", "PostScript name",
    "trademark", "manufacturer", "designer", "description", "vendor URL", "designer URL", "licence",
    "licence URL", "reserved", "typographic family", "typographic style", "Mac full name",
    "sample text", "CID name", "WWS family", "WWS style", "light palette", "dark palette",
    "variations prefix",
  ]

  private(set) var sections: [(title: String, rows: [[String]])] = []

  init(_ face: FontFile.Face) {
    let font = face.descriptor
    add(
      font.path + FontDescriptor.faceNote(container: font.container, faceIndex: font.faceIndex),
      Self.facts(about: font))
    add("Design", (try? font.open().design()).map { [[$0.words.joined(by: ", ")]] } ?? [])
    add("Metrics", Self.rows(for: face.metrics))
    add("Line metrics", Self.rows(for: face.declaredLineMetrics))
    add("Declared style", Self.declaredStyle(of: face))
    add(
      "Axes",
      font.axes.map { axis in
        [
          axis.tag, axis.name, "\(axis.minimum.plainText) to \(axis.maximum.plainText)",
          "default \(axis.defaultValue.plainText)", axis.isHidden ? "hidden" : "",
        ]
      })
    add(
      "Instances",
      (face.instances.isEmpty ? [] : [font] + face.instances).map {
        [$0.style, Self.postScriptName(of: $0), FieldValue.coordinates($0.coordinates).text]
      })
    add("Axis values (STAT)", face.axisValues.map(Self.row(for:)))
    add("Features", Self.wrapped(font.features))
    add("Named features", face.featureNames.ordered { $0.key < $1.key }.map { [$0, $1] })
    add(
      "Palettes",
      face.palettes.enumerated().map { ["\($0)", $1.name ?? "", $1.colors.listed(atMost: 12)] })
    add(
      "Characters by script",
      face.coverage.scriptShares.map {
        [$0.name, "\($0.count)", $0.blocks.map { "\($0.name) \($0.count)" }.listed(atMost: 3)]
      })
    add("Languages", Self.wrapped(face.languages.map(\.tag)))
    add("Special characters", Self.specialCharacters(of: face))
    add("Tables", Self.wrapped(face.tables))
    add("Names", face.names.flatMap(Self.rows(for:)))
    let usage = FontUsage(font)
    let caution: [[String]] =
      font.isWebFont
      ? [["", "Apple doesn't support web fonts in apps; bundle its TTF or OTF."]]
      : font.container.format.isRefused(by: .iOSApp)
        ? [["", "Only macOS loads a dfont; iOS and browsers need a TTF or OTF."]] : []
    add(
      "What to type",
      [["SwiftUI", usage.swiftUI], ["UIKit", usage.uiKit]] + caution + [["CSS", usage.css]])
  }

  private mutating func add(_ title: String, _ rows: [[String]]) {
    if !rows.isEmpty { sections.append((title, rows)) }
  }

  private static func postScriptName(of font: FontDescriptor) -> String {
    font.postScriptName + (font.postScriptNameIsDerived ? " (derived)" : "")
  }

  private static func facts(about font: FontDescriptor) -> [[String]] {
    let declared = font.declaredWeight.flatMap {
      $0 == font.weight.rawValue ? nil : " (declared \($0))"
    }
    let rights = [
      font.embedding?.rawValue, font.forbidsSubsetting ? "no subsetting" : nil,
      font.embedsBitmapsOnly ? "bitmaps only" : nil,
    ]
    let details: [(String, String?)] = FontField.allCases.compactMap { field in
      let isRights = field.name == "embedding"
      let text = isRights ? rights.compactMap { $0 }.joined(by: ", ") : field.value(font).text
      let value = field.value(font)
      guard isRights || !value.isOmitted else { return nil }
      return field.label.map { ($0, value == .flag(true) ? "yes" : text) }
    }
    return present([
      ("Family", font.family), ("Style", font.style), ("Full name", font.fullName),
      ("PostScript name", postScriptName(of: font)),
      ("Also found by", (font.familyAliases + font.faceAliases).joined(separator: ", ")),
      ("Weight", "\(font.weight.rawValue)\(declared ?? "")"),
      ("Width", "\(font.width.rawValue.plainText)%"), ("Slant", font.slant.rawValue),
      ("Traits", font.traits.names.joined(separator: ", ")),
      ("Symbolic traits", "0x" + String(font.symbolicTraits, radix: 16, uppercase: true)),
      ("Format", "\(font.container.rawValue), \(font.outlines?.rawValue ?? "no outlines")"),
    ]) + present(details)
  }

  private static func specialCharacters(of face: FontFile.Face) -> [[String]] {
    let sequenceCount = face.variationSequences.values.reduce(0) { $0 + $1.count }
    return present([
      (
        "In colour",
        face.descriptor.traits.contains(.color) ? String(face.colorCharacters.count) : nil
      ),
      ("Variation sequences", sequenceCount > 0 ? String(sequenceCount) : nil),
    ])
  }

  private static func rows(for metrics: FontFile.Metrics) -> [[String]] {
    present([
      ("Units per em", metrics.unitsPerEm?.description),
      ("Cap height", metrics.capHeight?.description), ("x-height", metrics.xHeight?.description),
      ("Italic angle", metrics.italicAngle?.plainText),
    ])
  }

  private static func rows(for metrics: LineMetrics) -> [[String]] {
    let onWindows = metrics.usesTypographic ? "typographic" : "Windows"
    let uses = metrics.sets.map { name, _ in
      switch (name == metrics.inForce?.name, name == onWindows) {
      case (true, true):
        metrics.usesTypographic
          ? "in force, by USE_TYPO_METRICS" : "in force, since the others are empty"
      case (true, false): "in force on Apple's systems and Linux"
      case (false, true): "in force on Windows"
      case (false, false): ""
      }
    }
    let rows = zip(metrics.sets, uses).compactMap { set, use in
      set.values.map { [set.name, "\($0.ascender)", "\($0.descender)", "\($0.lineGap)", use] }
    }
    return rows.isEmpty ? [] : [["", "Ascender", "Descender", "Line gap"]] + rows
  }

  private static func declaredStyle(of face: FontFile.Face) -> [[String]] {
    func flags(_ bits: Int?, _ names: [String]) -> String? {
      bits.map { (["0x" + String($0, radix: 16, uppercase: true)] + names).joined(by: " ") }
    }
    let kinds = [2: "Latin text", 3: "handwritten", 4: "decorative", 5: "symbol"]
    return present([
      ("fsSelection", flags(face.styleBits.fsSelection, face.styleBits.selectionNames)),
      ("macStyle", flags(face.styleBits.macStyle, face.styleBits.macStyleNames)),
      (
        "PANOSE",
        face.panose.map {
          $0.map(String.init).joined(by: " ") + (kinds[$0[0]].map { " (\($0))" } ?? "")
        }
      ),
    ])
  }

  private static func row(for value: FontFile.AxisValue) -> [String] {
    let range = value.minimum.flatMap { low in
      value.maximum.map { "from \(low.plainText) to \($0.plainText)" }
    }
    let details = [
      range, value.linkedValue.map { "linked to \($0.plainText)" },
      value.isElidable ? "elidable" : nil,
    ]
    return [
      FieldValue.coordinates(value.coordinates).text, value.name,
      details.compactMap { $0 }.joined(by: ", "),
    ]
  }

  /// A licence's lines each get a row.
  private static func rows(for record: FontFile.NameRecord) -> [[String]] {
    let label = record.nameID < nameLabels.count ? nameLabels[record.nameID] : ""
    let platform =
      [0: "Unicode", 1: "Mac", 3: "Windows"][record.platformID] ?? "\(record.platformID)"
    let language =
      record.languageTag ?? "0x" + String(record.languageID, radix: 16, uppercase: true)
    let lines = record.text.split(whereSeparator: \.isNewline).map(String.init)
    return [["\(record.nameID)", label, "\(platform) \(language)", lines.first ?? ""]]
      + lines.dropFirst().map { ["", "", "", $0] }
  }

  private static func present(_ facts: [(String, String?)]) -> [[String]] {
    facts.compactMap { label, value in value?.nonEmpty.map { [label, $0] } }
  }

  private static func wrapped(_ words: [String]) -> [[String]] {
    stride(from: 0, to: words.count, by: 16).map {
      [words[$0...].prefix(16).joined(separator: " ")]
    }
  }
}
