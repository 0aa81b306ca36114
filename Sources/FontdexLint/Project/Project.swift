import FontdexFormats
import FontdexIndex
import FontdexSupport

/// What an Apple app's folder holds about fonts, as plain data. Every path in it is absolute.
package struct Project {
  let files: ProjectFiles
  let fonts: ProjectFonts
  let code: ProjectCode
  private(set) var targets: [Target] = []
  /// The lists that no target has, such as a manifest's.
  private(set) var otherLists: [FontList] = []
  private(set) var manifests: [PackageManifest] = []
  private(set) var localizations: [LocalizedText] = []
  private(set) var comments: [String: [IgnoreComment]] = [:]
  private(set) var problems: [ScanProblem] = []
  private(set) var unreadableStrings: [ScanProblem] = []
  /// For each program, which entrances of shared code its own files name.
  private(set) var entrances: [Int: Set<String>] = [:]
  /// The font files that a style sheet or a page loads.
  private(set) var fontsOfPages: Set<String> = []
  let uninstalled: [(manifest: String, folder: String)]
  let reactNativeManifests: [String]

  var folder: String { files.folder }

  /// Reads the sources and the font files under a folder, and the fonts of dependencies that lie elsewhere.
  /// The paths must be absolute.
  package init(folder: String, otherFonts: [String] = []) throws {
    files = try ProjectFiles(folder: folder)
    uninstalled = files.uninstalled
    reactNativeManifests = files.reactNativeManifests
    var reader = BuildReader(files)
    reader.read()
    targets = reader.targets
    manifests = reader.manifests

    // A list may name a font that has some other extension.
    let listed = Set(
      (reader.lists + targets.flatMap { $0.lists ?? [] }).flatMap(\.entries).map {
        FilePath.name(of: $0.name)
      })
    let odd = listed.filter { !ProjectFonts.extensions.contains(FilePath.fileExtension(of: $0)) }
      .flatMap(files.paths(named:))
    fonts = try ProjectFonts(
      own: files.paths(endingIn: ProjectFonts.extensions) + odd,
      ofDependencies: try files.fontsOfDependencies(alsoAt: otherFonts))
    code = try ProjectCode(files, fonts: fonts.all)
    otherLists = (reader.lists + code.lists).filter { !files.isOfTests($0.location.file) }
    comments = code.comments.merging(reader.comments, uniquingKeysWith: +)
    problems = files.problems + reader.problems + code.problems
    fontsOfPages = DataFiles.fontsOfPages(
      among: fonts.paths.filter { !fonts.pathsOfDependencies.contains($0) }, in: files)
    try readLocalizations()
    findEntrances()
  }

  private mutating func readLocalizations() throws {
    guard !fonts.coverages.isEmpty else { return }
    // The system, not the app, draws the strings of an Info.plist.
    let paths = files.paths(endingIn: "strings", "xcstrings").filter {
      FilePath.stem(of: $0) != "InfoPlist"
    }
    let results = try Workers().map(paths.count) { number in
      Result { try LocalizedText.all(at: paths[number]) }
    }
    for (path, result) in zip(paths, results) {
      do {
        localizations += try result.get()
      } catch let error as FontdexError {
        unreadableStrings.append(ScanProblem(error, path: path))
      }
    }
  }

  private mutating func findEntrances() {
    let wanted = Set(code.uses.flatMap(\.site.entrance))
    let programs = targets.indices.filter { targets[$0].kind == .program }
    guard programs.count > 1, !wanted.isEmpty else { return }
    for program in programs {
      let own = targets[program].sources.filter { path in
        !programs.contains { $0 != program && targets[$0].sources.contains(path) }
      }
      // Reading an app again would double the time, and it is the small extensions that go wrong.
      guard own.count <= 200 else { continue }
      for path in own {
        let tokens = SwiftTokens((try? TextFile(path: path))?.bytes ?? [])
        for token in tokens where token.kind == .word && wanted.contains(tokens.text(of: token)) {
          entrances[program, default: []].insert(tokens.text(of: token))
        }
      }
    }
  }
}
