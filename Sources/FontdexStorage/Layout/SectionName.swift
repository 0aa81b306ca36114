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

  // The search sections. docs/index-format.md gives the fields of each.

  static var places: SectionName { SectionName("places") }
  static var sizes: SectionName { SectionName("sizes") }
  static var nameHashes: SectionName { SectionName("nameHashes") }
  package static var foldedNames: SectionName { SectionName("foldedNames") }
  package static var styleNames: SectionName { SectionName("styleNames") }
  package static var fileNames: SectionName { SectionName("fileNames") }
  package static var designerNames: SectionName { SectionName("designerNames") }
  static var familyRuns: SectionName { SectionName("familyRuns") }
  package static var familyNames: SectionName { SectionName("familyNames") }
  static var setRows: SectionName { SectionName("setRows") }
  static var setPlaces: SectionName { SectionName("setPlaces") }
  static var pageEntries: SectionName { SectionName("pageEntries") }
  static var pagePatterns: SectionName { SectionName("pagePatterns") }
  static var pageSpans: SectionName { SectionName("pageSpans") }

  // The sections by which a refresh knows the files.

  static var files: SectionName { SectionName("files") }
  static var filePaths: SectionName { SectionName("filePaths") }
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
