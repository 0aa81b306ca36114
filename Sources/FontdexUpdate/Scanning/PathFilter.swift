import FontdexFormats
import FontdexSupport
import Foundation

/// The files and folders that a scan leaves out.
package struct PathFilter: Equatable, Sendable, Decodable {
  /// fontconfig's globs, which match a whole path, and in which `*` also stands for slashes.
  var rejected: [String] = []
  var accepted: [String] = []
  /// The user's own patterns, in the order in which `Globs` reads them.
  package var excluded: [String] = []

  var isEmpty: Bool { rejected.isEmpty && excluded.isEmpty }

  /// Tells whether a path is left out.
  ///
  /// - Parameters:
  ///   - roots: A pattern starts from each of these. One that begins with a slash may also be a whole path.
  ///   - ownRoots: Those that the user added. fontconfig's rules hold only in the others.
  func test(under roots: [String], ownRoots: [String]) -> @Sendable (_ path: String) -> Bool {
    let (globs, wholePaths) = (Globs(excluded), Globs(excluded.filter { $0.hasPrefix("/") }))
    return { path in
      func matches(_ glob: String) -> Bool { fnmatch(glob, path, FNM_NOESCAPE) == 0 }
      var isFolder: Bool { FileStatus(path: path)?.isFolder == true }
      let isExcluded = roots.contains { root in
        FilePath.contains(root, path)
          && globs.match(FilePath.relative(path, to: root), isFolder: isFolder)
      }
      if isExcluded || wholePaths.match(path, isFolder: isFolder) { return true }
      return rejected.contains(where: matches) && !accepted.contains(where: matches)
        && !ownRoots.contains { FilePath.contains($0, path) || FilePath.contains(path, $0) }
    }
  }
}
