import Fontdex
import FontdexSupport
import Foundation

/// What an app's code, storyboards, property lists and strings say about fonts.
struct ProjectSources {
  private static let dependencyFolders: Set<String> = [
    "pods", "carthage", "node_modules", "sourcepackages",
  ]
  private static let bundleExtensions: Set<String> = [
    "app", "appex", "xcarchive", "xcframework", "framework", "xcresult",
  ]

  /// The project's files, and the files of its dependencies that `UIAppFonts` lists.
  private(set) var paths: [String]
  /// The font names in code and storyboards.
  private(set) var uses: [NameUse] = []
  /// The entries of every `UIAppFonts`.
  private(set) var listed: [NameUse] = []
  private(set) var localizations: [LocalizedText] = []
  /// The files and folders that couldn't be read.
  private(set) var unreadable: [ScanProblem] = []
  private(set) var registration: Registration = Registration()

  init(folder: String) throws {
    let found = try FolderWalk.files(in: folder) {
      Self.isNoSource($0) || Self.dependencyFolders.contains($0.lowercased())
    }
    paths = found.paths.filter { !FilePath.name(of: $0).hasPrefix("._") }
    unreadable = found.problems

    var references: Set<String> = []
    var constants: [String: [NameUse]] = [:]
    var generatedUses: [NameUse] = []
    var generated: [String: String] = [:]
    // The system, not the app, draws the strings of an Info.plist.
    for path in paths where FilePath.stem(of: path) != "InfoPlist" {
      do {
        switch FilePath.fileExtension(of: path) {
        case "swift", "m", "mm":
          let scan = CodeScan(try TextFile(path: path))
          uses += scan.uses
          registration.add(scan)
          if scan.generated.isEmpty { generatedUses += scan.generatedUses }
          generated.merge(scan.generated) { $1 }
          references.formUnion(scan.references)
          constants.merge(scan.constants, uniquingKeysWith: +)
        case "storyboard", "xib": uses += Self.interfaceUses(in: try TextFile(path: path))
        case "plist": try readPropertyList(at: path)
        case "strings": localizations.append(try LocalizedText.one(inStringsFileAt: path))
        case "xcstrings": localizations += try LocalizedText.all(inCatalogAt: path)
        default: break
        }
      } catch let error as FontdexError {
        unreadable.append(ScanProblem(path: path, reason: error.reason))
      }
    }
    uses += references.compactMap { constants[$0] }.filter { $0.count == 1 }.joined()
    uses += generatedUses.compactMap { use in
      generated[use.name].map { NameUse(name: $0, location: use.location) }
    }
    paths += try listedFilesOfDependencies(in: folder)
  }

  /// Looks in the dependencies' folders, whose sources aren't read, for the files that `UIAppFonts`
  /// lists and the project itself lacks.
  private func listedFilesOfDependencies(in folder: String) throws -> [String] {
    var wanted = Set(listed.map { FilePath.name(of: $0.name) }).subtracting(
      paths.map(FilePath.name(of:)))
    guard !wanted.isEmpty else { return [] }
    return try FolderWalk.files(in: folder, skippingFolders: Self.isNoSource).paths
      .filter { wanted.remove(FilePath.name(of: $0)) != nil }
  }

  /// Whether a folder's name says that it is hidden, a build's product, or for another platform.
  private static func isNoSource(_ folder: String) -> Bool {
    folder.hasPrefix(".") || ["build", "deriveddata", "android"].contains(folder.lowercased())
      || bundleExtensions.contains(FilePath.fileExtension(of: folder))
  }

  /// The font names in a storyboard or a XIB file.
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
    // A list with neither key is the app's own data and may be of any shape, so it isn't parsed.
    let raw = [UInt8](try TextFile.data(at: path, limit: TextFile.sizeLimit)).filter { $0 != 0 }
    guard raw.position(of: "UIAppFonts") ?? raw.position(of: "ATSApplicationFontsPath") != nil
    else { return }
    let list = try PropertyList(path: path)
    if list.values["ATSApplicationFontsPath"] != nil { registration.coversAll = true }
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
