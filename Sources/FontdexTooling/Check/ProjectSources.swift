import Fontdex
import Foundation

/// What an app's files say about fonts.
struct ProjectSources {
  /// Build products and other people's code.
  private static let skippedFolders: Set<String> = [
    "build", "deriveddata", "pods", "carthage", "node_modules", "sourcepackages",
  ]
  private static let skippedExtensions: Set<String> = [
    "app", "appex", "xcarchive", "xcframework", "framework", "xcresult",
  ]

  let paths: [String]
  private(set) var uses: [NameUse] = []
  /// The entries of every `UIAppFonts`.
  private(set) var listed: [NameUse] = []
  private(set) var localizations: [LocalizedText] = []
  private(set) var problems: [Finding] = []
  private var literals: Set<String> = []
  private var registersFonts: Bool = false
  private var registersAll: Bool = false

  init(folder: String) throws {
    let found = try FolderWalk.files(in: folder) { name in
      name.hasPrefix(".") || Self.skippedFolders.contains(name.lowercased())
        || Self.skippedExtensions.contains(FilePath.fileExtension(of: name))
    }
    paths = found.paths.filter { !FilePath.name(of: $0).hasPrefix("._") }
    for problem in found.problems { report(unreadable: problem.path, problem.reason) }

    var (references, constants): (Set<String>, [String: [NameUse]]) = ([], [:])
    for path in paths {
      do {
        switch FilePath.fileExtension(of: path) {
        case "swift", "m", "mm":
          let scan = CodeScan(try TextFile(path: path))
          add(scan)
          references.formUnion(scan.references)
          constants.merge(scan.constants, uniquingKeysWith: +)
        case "storyboard", "xib": uses += Self.interfaceUses(in: try TextFile(path: path))
        case "plist": try readPropertyList(at: path)
        case "strings": localizations.append(try LocalizedText(stringsAt: path))
        case "xcstrings": localizations += try LocalizedText.all(inCatalogAt: path)
        default: break
        }
      } catch let error as FontdexError {
        report(unreadable: path, error.reason)
      }
    }
    uses += references.compactMap { constants[$0] }.filter { $0.count == 1 }.joined()
  }

  /// Which of some font files the code registers: those that it names, or all if it names none.
  func registered(among fontPaths: Set<String>) -> Set<String> {
    let names = Set(literals.map(FilePath.name(of:)))
    let named = fontPaths.filter {
      names.contains(FilePath.name(of: $0)) || names.contains(FilePath.stem(of: $0))
    }
    return registersAll || (registersFonts && named.isEmpty)
      ? fontPaths : registersFonts ? named : []
  }

  private mutating func add(_ scan: CodeScan) {
    uses += scan.uses
    literals.formUnion(scan.literals)
    registersFonts = registersFonts || scan.registersFonts
    registersAll = registersAll || (scan.registersFonts && scan.enumerates)
  }

  private mutating func report(unreadable path: String, _ reason: String) {
    problems.append(
      Finding(.unreadableFile, at: SourceLocation(file: path), "not checked: \(reason)"))
  }

  static func interfaceUses(in file: TextFile) -> [NameUse] {
    let document = XMLTags(file.bytes)
    return document.compactMap { tag in
      guard tag.name == "fontDescription" || tag.name == "font",
        let name = document.attribute("name", of: tag)
      else { return nil }
      return NameUse(name: name.text, location: file.location(at: name.offset))
    }
  }

  private mutating func readPropertyList(at path: String) throws {
    // Other lists are the app's own data, and may be of any shape.
    let raw = [UInt8](try TextFile.data(at: path, limit: TextFile.sizeLimit)).filter { $0 != 0 }
    guard raw.position(of: "UIAppFonts") ?? raw.position(of: "ATSApplicationFontsPath") != nil
    else { return }
    let list = try PropertyList(path: path)
    if list.values["ATSApplicationFontsPath"] != nil { registersAll = true }
    guard let value = list.values["UIAppFonts"] else { return }
    guard let entries = value as? [String] else {
      throw FontdexError(.invalidArgument, path: path, "UIAppFonts must be an array of file names")
    }

    var places: [String: SourceLocation] = [:]
    if list.format == .xml, let file = try? TextFile(path: path) {
      let document = XMLTags(file.bytes)
      let following = document.drop { $0.name != "key" || document.text(after: $0) != "UIAppFonts" }
      for tag in following where tag.name == "string" && places[document.text(after: tag)] == nil {
        places[document.text(after: tag)] = file.location(at: tag.range.upperBound)
      }
    }
    listed += entries.map { NameUse(name: $0, location: places[$0] ?? SourceLocation(file: path)) }
  }
}
