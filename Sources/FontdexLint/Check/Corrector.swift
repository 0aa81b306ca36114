import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// Makes corrections in their files, and changes no other byte.
package struct Corrector {
  /// What was changed, as `file:line`, the old text and the new.
  package private(set) var made: [(location: SourceLocation, old: String, new: String)] = []
  /// The files that couldn't be changed, and why.
  package private(set) var problems: [FontdexError] = []

  package init(making corrections: [Correction]) {
    // A literal that two findings would change in different ways has no certain correction.
    let agreed = Dictionary(grouping: Set(corrections), by: \.location).values.filter {
      $0.count == 1
    }.map { $0[0] }
    for (path, ownCorrections) in Dictionary(grouping: agreed, by: \.location.file).ordered(by: {
      $0.key < $1.key
    }) {
      do {
        try make(ownCorrections.ordered { $0.location < $1.location }, inFileAt: path)
      } catch let error as WriteError {
        problems.append(FontdexError(writing: path, error))
      } catch {
        problems.append(
          error as? FontdexError
            ?? FontdexError(.unwritable, path: path, error.localizedDescription))
      }
    }
  }

  private mutating func make(_ corrections: [Correction], inFileAt path: String) throws {
    guard let target = try WriteTarget(path).file else { throw WriteError("not a regular file") }
    let rewrite = try FileRewrite(of: target) { _ in }
    let stored = try TextFile.bytes(at: path, limit: TextFile.sizeLimit)
    let file = try TextFile(path: path)
    guard stored.suffix(file.bytes.count).elementsEqual(file.bytes) else {
      throw FontdexError(.unwritable, path: path, "its text isn't UTF-8, so it was left as it is")
    }
    var edited = Array(stored.dropLast(file.bytes.count))
    var position = 0
    var done: [Correction] = []
    for correction in corrections {
      // These need no escape in code, XML or YAML.
      let isPlain = correction.new.utf8.allSatisfy {
        $0.isLetterOrNonASCII || $0.isDigit || " -_./".utf8.contains($0)
      }
      guard isPlain,
        let start = file.offset(ofLine: correction.location.line).map({
          $0 + correction.location.column - 1
        }),
        start >= max(position, 1), file.bytes.dropFirst(start).starts(with: correction.old.utf8)
      else { continue }
      edited += file.bytes[position..<start] + correction.new.utf8
      position = start + correction.old.utf8.count
      done.append(correction)
    }
    guard !done.isEmpty else { return }
    try rewrite.finish(with: Data(edited + file.bytes[position...]))
    made += done.map { ($0.location, $0.old, $0.new) }
  }
}
