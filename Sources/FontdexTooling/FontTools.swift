import Fontdex
import Foundation

/// What the commands `check`, `generate` and `picker` do, for programs. Only `collect` writes to the disk.
public enum FontTools {
  /// A generated file.
  public struct Output: Hashable, Sendable {
    /// Its bytes.
    public let data: Data
    /// What its user should know, such as which fonts were left out and why.
    public let notes: [String]

    fileprivate init(data: Data, notes: [Remark]) {
      self.data = data
      self.notes = notes.map(\.text)
    }

    fileprivate init(_ file: GeneratedFile) {
      self.init(data: file.data, notes: file.notes + file.warnings)
    }
  }

  /// Finds the font mistakes in the folder of an Apple app, with the settings of its `.fontdex.json`.
  public static func check(projectAt folder: URL) throws -> [Finding] {
    let path = try folder.filePath().absolutePath()
    let settings = try ProjectSettings(named: nil, orIn: path).check
    return ProjectCheck(try Project(folder: try IndexScan.existing([path])[0]), settings: settings)
      .findings
  }

  /// Swift constants for some fonts. `access` is `internal`, `package` or `public`.
  public static func swiftSource(
    for fonts: [FontDescriptor], name: String = "Fonts", access: String = "internal"
  ) throws -> Output {
    var options = SwiftOptions()
    try options.setName(name)
    try options.setAccess(access)
    return Output(SwiftGenerator.file(for: fonts, options: options))
  }

  /// A property list that has some fonts in `UIAppFonts`. Given a file, it is that list with the fonts added.
  public static func propertyList(for fonts: [FontDescriptor], merging file: URL? = nil) throws
    -> Output
  {
    Output(
      try PlistGenerator(platform: nil, otherEntries: .kept).file(
        for: fonts, updating: try file?.filePath()))
  }

  /// `@font-face` rules for a query's fonts. `urlPrefix` stands for the deepest folder that holds them all.
  public static func styleSheet(
    for query: FontQuery = FontQuery(), in index: FontIndex, urlPrefix: String,
    includesUnicodeRange: Bool = false
  ) throws -> Output {
    let generator = CSSGenerator(
      base: .prefix(urlPrefix), coverages: try index.coverages(matching: query),
      includesUnicodeRange: includesUnicodeRange)
    return Output(generator.file(for: try index.fonts(matching: query)))
  }

  /// A configuration profile that installs some fonts.
  public static func profile(for fonts: [FontDescriptor]) throws -> Output {
    Output(try ProfileGenerator.file(for: fonts))
  }

  /// Copies some fonts into a folder, and replaces nothing that is there. A face of a collection
  /// becomes a file of its own.
  ///
  /// - Parameters:
  ///   - fonts: The fonts. Those whose licence bits forbid it are left out.
  ///   - folder: It is made if it is missing.
  /// - Returns: A descriptor of each copy, and notes such as why a font was left out.
  /// - Throws: If a font has changed since it was indexed, or a copy can't be written.
  @discardableResult
  public static func collect(_ fonts: [FontDescriptor], into folder: URL) throws -> (
    copies: [FontDescriptor], notes: [String]
  ) {
    var copies = try FontCopies(into: try folder.filePath())
    let outcome = try copies.collect(fonts, licenses: LicenseRule())
    return (outcome.copies, (outcome.warnings + outcome.notes).map(\.text))
  }

  /// The picker's page. It links to the fonts from the folder in which it will lie, or without one embeds them.
  public static func pickerPage(
    for query: FontQuery = FontQuery(), in index: FontIndex, linkingFrom folder: URL? = nil
  ) throws -> Output {
    let page = try PickerPage(offering: query, of: index, in: try folder?.filePath())
    return Output(data: page.html, notes: page.notes)
  }
}
