import FontdexSupport
import Foundation

/// Patterns for paths, read as the lines of a `.gitignore` are on a Mac, in any letter case.
///
/// Without a slash one matches a name in any folder, and otherwise from the root. `**` stands for any
/// number of folders, and a folder that matches takes in all that it holds. A slash at the end means
/// folders only, and `!` at the start takes back what the patterns before it have matched.
package struct Globs: Sendable {
  private struct Pattern {
    private var parts: [String]
    let isNegated: Bool
    let needsFolder: Bool

    init(_ line: String) {
      var text = line.trimmingCharacters(in: .whitespaces).lowercased()
      (isNegated, needsFolder) = (text.hasPrefix("!"), text.hasSuffix("/"))
      if isNegated { text.removeFirst() }
      parts = text.split(separator: "/").map(String.init)
      parts = parts.count == 1 && !text.hasPrefix("/") ? ["**"] + parts : parts.filter { $0 != "." }
      if parts.last == "**" { parts.append("*") }
    }

    /// For each name of a path, whether the pattern matches the path up to there.
    func matches(upToEachOf names: [String]) -> [Bool] {
      // Each entry says whether the names so far can bring the pattern to that part.
      var reached = [true] + [Bool](repeating: false, count: parts.count)
      return names.map { name in
        var next = [Bool](repeating: false, count: parts.count + 1)
        for index in parts.indices where reached[index] {
          if parts[index] == "**" {
            (reached[index + 1], next[index]) = (true, true)
          } else if fnmatch(parts[index], name, 0) == 0 {
            next[index + 1] = true
          }
        }
        reached = next
        return next[parts.count]
      }
    }
  }

  private var patterns: [Pattern] = []

  package init(_ lines: [String] = []) { add(lines) }

  package mutating func add(_ lines: [String]) { patterns += lines.map(Pattern.init) }

  package func match(_ relativePath: String, isFolder: @autoclosure () -> Bool = false) -> Bool {
    guard !patterns.isEmpty else { return false }
    let names = relativePath.lowercased().split(separator: "/").map(String.init)
    var isMatched = [Bool](repeating: false, count: names.count)
    for pattern in patterns {
      for (depth, matches) in pattern.matches(upToEachOf: names).enumerated()
      where matches && (!pattern.needsFolder || depth < names.count - 1 || isFolder()) {
        isMatched[depth] = !pattern.isNegated
      }
    }
    return isMatched.contains(true)
  }
}
