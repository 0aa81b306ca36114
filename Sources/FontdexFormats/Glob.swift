import FontdexSupport
import Foundation

/// A pattern for paths, read as `.gitignore` reads one on a Mac, in any letter case.
///
/// Without a slash it matches a name in any folder, and otherwise from the root. `**` stands for any
/// number of folders, and a folder that matches takes in all that it holds.
package struct Glob: Sendable {
  private let parts: [String]

  package init(_ pattern: String) {
    let pattern = pattern.trimmingCharacters(in: .whitespaces).lowercased()
    let parts = pattern.split(separator: "/").map(String.init)
    self.parts =
      parts.count == 1 && !pattern.hasPrefix("/") ? ["**"] + parts : parts.filter { $0 != "." }
  }

  package func matches(_ relativePath: String) -> Bool {
    // Each entry says whether the names so far can bring the pattern to that part.
    var reached = [Bool](repeating: false, count: parts.count + 1)
    reached[0] = !parts.isEmpty
    for name in relativePath.lowercased().split(separator: "/").map(String.init) {
      var next = [Bool](repeating: false, count: parts.count + 1)
      for index in parts.indices where reached[index] {
        if parts[index] == "**" {
          reached[index + 1] = true
          next[index] = true
        } else if fnmatch(parts[index], name, 0) == 0 {
          next[index + 1] = true
        }
      }
      if reached[parts.count] || next[parts.count] { return true }
      reached = next
    }
    return false
  }
}
