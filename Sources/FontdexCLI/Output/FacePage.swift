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

  private(set) var bytes: [UInt8] = []

  init(_ face: FontFile.Face) {
    let font = face.descriptor
    add(
      font.path + FontDescriptor.faceNote(container: font.container, faceIndex: font.faceIndex),
      Self.facts(about: font))
    add("Metrics", Self.rows(for: face.metrics))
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
    add("Features", Self.wrapped(font.features))
    add("Languages", Self.wrapped(face.languages.map(\.tag)))
    add("Special characters", Self.specialCharacters(of: face))
    add("Tables", Self.wrapped(face.tables))
    add("Names", face.names.flatMap(Self.rows(for:)))
    let usage = FontUsage(font)
    let caution: [[String]] =
      font.isWebFont
      ? [["", "Apps can't load a web font; bundle its TTF or OTF."]]
      : font.container.format.isRefused(by: .iOSApp)
        ? [["", "Only macOS loads a dfont; iOS and browsers need a TTF or OTF."]] : []
    add(
      "What to type",
      [["SwiftUI", usage.swiftUI], ["UIKit", usage.uiKit]] + caution + [["CSS", usage.css]])
  }

  private mutating func add(_ title: String, _ rows: [[String]]) {
    guard !rows.isEmpty else { return }
    var table = Table(header: nil)
    for row in rows { table.add([""] + row) }
    bytes.append(text: (bytes.isEmpty ? "" : "\n") + Terminal.styled(title.printable, .bold) + "\n")
    bytes += table.bytes()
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
      ("Ascender", metrics.ascender?.description),
      ("Descender", metrics.descender?.description), ("Line gap", metrics.lineGap?.description),
      ("Cap height", metrics.capHeight?.description), ("x-height", metrics.xHeight?.description),
      ("Italic angle", metrics.italicAngle?.plainText),
    ])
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
