import FontdexIndex
import FontdexSupport
import Foundation

/// One HTML file for browsing and choosing fonts.
package struct PickerPage {
  package static let embeddingLimit: Int = 64 << 20

  package private(set) var html: Data = Data()
  package private(set) var fontCount: Int = 0
  /// The number of faces that the page lists but can't draw.
  package let hiddenFaceCount: Int
  package let embeddedFonts: [FontDescriptor]
  /// What the user should know before passing the page on.
  package let notes: [Remark]

  /// Writes the page.
  ///
  /// - Parameters:
  ///   - query: Chooses the fonts to offer.
  ///   - index: Where they come from.
  ///   - folder: Where the page will lie; `nil` puts the fonts inside it.
  ///   - licenses: Says which fonts may be put there.
  /// - Throws: If the index can't be read, or the fonts to embed are over the limit.
  package init(
    offering query: FontQuery, of index: FontIndex, in folder: String?,
    licenses: LicenseRule = LicenseRule()
  ) throws {
    let found = try index.familyResults(matching: query)
    let families = found.picking(FontFamily.alphabeticalOrder(ofNames: try found.names()))
    var sources = PickerSources(of: index, folder: folder, licenses: licenses)
    var catalog = PickerCatalog()
    var fontCount = 0
    try Workers.forEachPart(of: families.count, size: 64) { [sources] part in
      try part.compactMap {
        PickerFamily(try families.records(at: $0), name: families.baseName(at: $0)) {
          sources.obstacle(to: $0) == nil
        }
      }
    } use: { part in
      for family in part {
        try catalog.add(family, sources: &sources)
        fontCount += family.faces.count
      }
    }
    self.fontCount = fontCount
    embeddedFonts = sources.embedded
    hiddenFaceCount = sources.hiddenFaceCount
    notes = sources.notes

    let frame = Resource.page.replacingOccurrences(of: "/* style */", with: Resource.pageStyle)
      .replacingOccurrences(of: "/* scripts */", with: Resource.pageScripts.joined(separator: "\n"))
      .components(separatedBy: "/* catalog */")
    html += frame[0].utf8
    html += try catalog.json(sources: sources.table, of: index)
    html += frame[1].utf8
  }
}
