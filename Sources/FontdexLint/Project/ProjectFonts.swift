import FontdexIndex
import FontdexSupport

/// The fonts among a project's files.
struct ProjectFonts {
  static let extensions: [String] = ContainerFormat.all.flatMap(\.extensions)

  /// Every font that was found, web fonts and those of dependencies included.
  let all: [FontDescriptor]
  let byPath: [String: [FontDescriptor]]
  /// Every file that should be a font, whether or not it can be read.
  let paths: [String]
  let pathsOfDependencies: Set<String>
  /// The distinct sets of characters of the fonts that have letters.
  let coverages: Set<CharacterCoverage>
  let statuses: [String: FileStatus]
  /// The files that can't be read as fonts, each with the reason.
  private(set) var unreadable: [String: String] = [:]
  /// The files that only stand in for fonts which the checkout lacks.
  private(set) var placeholders: Set<String> = []

  init(own: [String], ofDependencies: [String]) throws {
    statuses = (own + ofDependencies).reduce(into: [:]) { $0[$1] = FileStatus(path: $1) }
    paths = statuses.keys.ordered()
    pathsOfDependencies = Set(ofDependencies)
    let index = try FontIndex(scanningPaths: paths)
    all = try index.fonts()
    byPath = Dictionary(grouping: all, by: \.path)
    let lettered = all.filter { !$0.scripts.isEmpty && !$0.isWebFont }
    let coverageByFont = lettered.isEmpty ? [:] : try index.coverages(matching: FontQuery())
    coverages = Set(lettered.compactMap { coverageByFont[$0.id] })
    for problem in index.scanReport?.skipped ?? [] where byPath[problem.path] == nil {
      let start = (try? OpenFile(problem.path).read(at: 0, count: 32)) ?? []
      if start.starts(with: "version https://git-lfs".utf8) || start.starts(with: "\0GITCRYPT".utf8)
      {
        placeholders.insert(problem.path)
      } else {
        unreadable[problem.path] = problem.reason
      }
    }
  }
}
