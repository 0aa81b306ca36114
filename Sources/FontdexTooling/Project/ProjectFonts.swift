import Fontdex
import FontdexSupport

/// The fonts among a project's files.
struct ProjectFonts {
  private static let extensions: Set<String> = Set(ContainerFormat.all.flatMap(\.extensions))

  /// Every font that was found, web fonts included.
  let all: [FontDescriptor]
  /// The fonts that the app can use. Web fonts are left out: they belong to a web view or a site.
  let bundled: [FontDescriptor]
  /// The distinct sets of characters that the bundled fonts have.
  let coverages: Set<CharacterCoverage>
  /// The file on disk behind each bundled font's path. Links to one file have the same identity.
  let identities: [String: FileStatus.Identity]
  /// The files that should be fonts but can't be read as such.
  let unreadable: [ScanProblem]

  /// Reads the files that have a font's extension, or whose name is listed in `UIAppFonts`.
  init(among paths: [String], listed: [NameUse]) throws {
    let listedNames = Set(listed.map { FilePath.name(of: $0.name) })
    let candidates = paths.filter { path in
      let hasFontExtension = Self.extensions.contains(FilePath.fileExtension(of: path))
      let isListed = listedNames.contains(FilePath.name(of: path))
      return (hasFontExtension || isListed) && FileStatus(path: path) != nil
    }
    let index = try FontIndex(scanningPaths: candidates)
    all = try index.fonts()
    bundled = all.filter { !$0.isWebFont }
    unreadable = index.scanReport?.skipped ?? []
    let coverageByFont = bundled.isEmpty ? [:] : try index.coverages(matching: FontQuery())
    coverages = Set(bundled.compactMap { coverageByFont[$0.id] })
    identities = Set(bundled.map(\.path)).reduce(into: [:]) { identities, path in
      identities[path] = FileStatus(path: path)?.identity
    }
  }
}
