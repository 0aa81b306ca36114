import FontdexModel

/// The name of a top-level key of an index, by which its header finds it.
package struct SectionName: Equatable, Sendable {
  let text: String

  init(_ text: String) { self.text = text }

  static var roots: SectionName { SectionName("roots") }
  static var fonts: SectionName { SectionName("fonts") }
  static var otherFiles: SectionName { SectionName("otherFiles") }
  static var folders: SectionName { SectionName("folders") }
  static var coverage: SectionName { SectionName("coverage") }

  // The search sections. A font's row is its position in the listing of all fonts.

  /// For each row, its record's offset in `fonts`, and its length.
  static var places: SectionName { SectionName("places") }
  /// For each row, its number of characters, and its number of glyphs plus one.
  static var sizes: SectionName { SectionName("sizes") }
  /// For each name of a font, sorted: 30 bits of the folded name's hash, and the row.
  static var nameHashes: SectionName { SectionName("nameHashes") }
  /// For each row, its folded names, the PostScript name first.
  package static var foldedNames: SectionName { SectionName("foldedNames") }
  /// For each row, its style. An index of 1.2.0 or earlier lacks it.
  package static var styleNames: SectionName { SectionName("styleNames") }
  /// For each row, its file's name in lower case.
  package static var fileNames: SectionName { SectionName("fileNames") }
  /// For each value of the facet `maker`, its designer, folded.
  package static var designerNames: SectionName { SectionName("designerNames") }
  /// For each run of rows that spell their family alike: the first row, and 1 if it continues the family before.
  static var familyRuns: SectionName { SectionName("familyRuns") }
  /// For each such run, the name.
  package static var familyNames: SectionName { SectionName("familyNames") }
  /// For each row, the number of its coverage set.
  static var setRows: SectionName { SectionName("setRows") }
  /// For each coverage set, the two halves of its key, its offset and its length.
  static var setPlaces: SectionName { SectionName("setPlaces") }
  /// For each page of 256 characters and each set that touches it: the page, the set, and the number of a pattern.
  static var pageEntries: SectionName { SectionName("pageEntries") }
  /// For each distinct pattern, a bit for each of a page's characters, in eight fields.
  static var pagePatterns: SectionName { SectionName("pagePatterns") }
  /// For each long run of whole pages in a set: the set, the first page and the count.
  static var pageSpans: SectionName { SectionName("pageSpans") }

  // The sections by which a refresh knows the files.

  /// For each file that gave fonts, in the order of the records: how many bytes its path shares with the one before,
  /// the two halves of a hash of its stamp, the length of its records, and its number of entries in `fileSets`.
  static var files: SectionName { SectionName("files") }
  /// For each such file, the rest of its path.
  static var filePaths: SectionName { SectionName("filePaths") }
  /// For each set that a face of a file uses, the set's number.
  static var fileSets: SectionName { SectionName("fileSets") }

  /// A facet's distinct values.
  static func values(of facet: Facet) -> SectionName { SectionName(stem(of: facet) + "Values") }
  /// Each font's number among a facet's values.
  static func rows(of facet: Facet) -> SectionName { SectionName(stem(of: facet) + "Rows") }

  private static func stem(of facet: Facet) -> String {
    switch facet {
    case .style: "style"
    case .format: "format"
    case .features: "feature"
    case .maker: "maker"
    case .scripts: "script"
    case .folder: "folder"
    }
  }
}
