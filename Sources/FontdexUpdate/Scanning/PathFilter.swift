import FontdexSupport
import Foundation

/// The files and folders that a scan leaves out.
package struct PathFilter: Equatable, Sendable, Decodable {
  /// fontconfig's globs, which match a whole path, and in which `*` also stands for slashes.
  var rejected: [String] = []
  var accepted: [String] = []
  /// The user's own patterns. One without a slash matches a name in any folder.
  package var excluded: [String] = []

  var isEmpty: Bool { rejected.isEmpty && excluded.isEmpty }

  /// fontconfig's rules hold only in the system's folders, and not in those that the user added.
  func leavesOut(_ path: String, isSystem: @autoclosure () -> Bool) -> Bool {
    func matches(_ glob: String) -> Bool { fnmatch(glob, path, FNM_NOESCAPE) == 0 }
    let isExcluded = excluded.contains { pattern in
      let glob = pattern.lowercased()
      return fnmatch(glob.hasPrefix("/") ? glob : "*/" + glob, path.lowercased(), 0) == 0
    }
    return isExcluded
      || rejected.contains(where: matches) && !accepted.contains(where: matches) && isSystem()
  }
}
