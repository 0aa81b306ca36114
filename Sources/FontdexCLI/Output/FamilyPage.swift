import Fontdex
import FontdexSupport

/// What `inspect` shows of several faces: a few lines for each family.
enum FamilyPage {
  static func sections(for fonts: [FontDescriptor]) -> [(title: String, rows: [[String]])] {
    let families = FontFamily.grouping(fonts)
    let example = families.first?.representative.postScriptName.shellWord ?? ""
    let advice = [
      ["One face in full", "fontdex inspect \(example)"], ["Every face in full", "add --all"],
    ]
    return families.map { ($0.name, rows(for: $0)) } + [("More", advice)]
  }

  private static func rows(for family: FontFamily) -> [[String]] {
    func all(_ values: (FontDescriptor) -> [String?], atMost limit: Int = 4) -> String {
      family.faces.flatMap(values).compactMap { $0?.nonEmpty }.distinct(by: \.self).listed(
        atMost: limit)
    }
    let counts = family.faces.map(\.characterCount)
    let facts = [
      ["Styles", all({ [$0.style] }, atMost: 18)],
      [
        "Axes",
        all(
          { $0.axes.map { "\($0.tag) \($0.minimum.plainText) to \($0.maximum.plainText)" } },
          atMost: 8),
      ],
      ["Design", (try? family.representative.open().design())?.words.joined(by: ", ") ?? ""],
      ["Category", all { [$0.category?.rawValue] }], ["Scripts", all({ $0.scripts }, atMost: 12)],
      [
        "Characters",
        Set([counts.min() ?? 0, counts.max() ?? 0]).ordered().map(String.init).joined(by: " to "),
      ],
      ["Version", all { [FontVersion($0.version).number] }],
      ["Designer", all({ [$0.designer] }, atMost: 2)],
      ["Licence", all { [$0.license] }],
      [
        "Files",
        "\(Set(family.faces.map(\.path)).count) in \(all({ [FilePath.parent(of: $0.path)] }, atMost: 2))",
      ],
    ]
    return facts.filter { !$0[1].isEmpty }
  }
}
