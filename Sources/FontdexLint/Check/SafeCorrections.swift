import FontdexFormats
import FontdexSupport

/// Keeps the corrections whose literals serve as nothing but a font's name.
///
/// A literal does if it is the whole name in a call for a font, or if it is the whole value of a
/// static or local constant, or of a function, that only such calls mention. Any other may also be a key, a file's name or a
/// value that users' settings have stored.
struct SafeCorrections {
  let code: ProjectCode

  func among(_ corrections: [Correction]) -> [Correction] {
    var safe = corrections.filter { !$0.isInCode || code.wholeArguments.contains($0.location) }
    let others = corrections.filter { $0.isInCode && !code.wholeArguments.contains($0.location) }
    var byHolder: [String: [Correction]] = [:]
    for own in others.groups(by: \.location.file) {
      guard let file = try? TextFile(path: own[0].location.file) else { continue }
      let holders = holders(in: file)
      for correction in own {
        if let name = holders[correction.location] {
          byHolder[name, default: []].append(correction)
        }
      }
    }
    let mentionCounts = mentionCounts(of: Set(byHolder.keys))
    for (name, own) in byHolder
    where mentionCounts[name] == code.argumentCounts[name, default: 0] + 1 {
      safe += own
    }
    return safe
  }

  /// For each literal that is the whole value of a constant or a function, the name of that.
  private func holders(in file: TextFile) -> [SourceLocation: String] {
    var holders: [SourceLocation: String] = [:]
    for (name, bindings) in Bindings(file).byName {
      for binding in bindings {
        // A function that no call for a font mentions may be one that the system calls.
        let isFunction =
          binding.kind == .varying && !binding.hasInitialValue && code.argumentCounts[name] != nil
        // What a value stores may be encoded with it, and protocols ask for these names.
        let mayBeSaved =
          binding.isOfInstances
          && (binding.kind == .constant
            || ["id", "rawValue", "stringValue", "description"].contains(name))
        guard binding.kind == .constant || isFunction, !mayBeSaved else { continue }
        for branch in binding.values.flatMap(\.branches) where branch.count == 1 {
          if case .text(_, let location) = branch[0] { holders[location] = name }
        }
      }
    }
    return holders
  }

  /// How often each of some words stands in the project's code, its declaration included.
  private func mentionCounts(of names: Set<String>) -> [String: Int] {
    var counts: [String: Int] = [:]
    for path in names.isEmpty ? [] : code.sourcePaths {
      let tokens = SwiftTokens((try? TextFile(path: path))?.bytes ?? [])
      for token in tokens where token.kind == .word {
        let word = tokens.text(of: token)
        if names.contains(word) { counts[word, default: 0] += 1 }
      }
    }
    return counts
  }
}
