import FontdexIndex
import FontdexSupport

/// Finds the files that have the same bytes.
struct IdenticalFiles: Sendable {
  /// One file or member of a zip archive, under each of its paths.
  typealias Copy = [FontDescriptor]

  private(set) var groups: [(size: Int, copies: [Copy])] = []
  /// The files that couldn't be compared.
  private(set) var problems: [ScanProblem] = []

  /// - Parameter files: One font of each file.
  init(among files: [FontDescriptor]) {
    let candidates = files.groups { [$0.characterCount, $0.glyphCount] }.filter { $0.count > 1 }
    let parts = try? Workers().map(candidates.count) { IdenticalFiles(sizing: candidates[$0]) }
    for part in parts ?? [] {
      groups += part.groups
      problems += part.problems
    }
  }

  private init(sizing files: [FontDescriptor]) {
    let sized = files.compactMap { font in
      reading(font) { (font: font, size: $0.size, identity: $0.identity) }
    }
    for own in sized.groups(by: \.size) {
      let copies = own.groups(by: \.identity).map { $0.map(\.font) }
      groups += classes(of: copies).filter { $0.joined().count > 1 }.map { (own[0].size, $0) }
    }
  }

  /// Files of one size are mostly identical, so each is compared with the first. Hashes sort the rest.
  private mutating func classes(of copies: [Copy]) -> [[Copy]] {
    guard copies.count > 1 else { return [copies] }
    guard let first = reading(copies[0][0], { $0 }) else {
      return classes(of: Array(copies.dropFirst()))
    }
    var same = [copies[0]]
    var others: [(copy: Copy, hash: UInt64)] = []
    for copy in copies.dropFirst() {
      reading(copy[0]) { source in
        guard try !source.hasSameBytes(as: first) else { return same.append(copy) }
        var hash: UInt64 = 0
        try source.forEachPart { _, part in
          hash = ContentHash.of(part[...], seed: hash)
          return true
        }
        others.append((copy, hash))
      }
    }
    return [same] + others.groups(by: \.hash).flatMap { classes(of: $0.map(\.copy)) }
  }

  @discardableResult
  private mutating func reading<Value>(_ font: FontDescriptor, _ read: (FontSource) throws -> Value)
    -> Value?
  {
    do {
      return try read(font.isInMemory ? try FontSource(of: font) : try FontSource(path: font.path))
    } catch {
      let isGone = (error as? FontdexError)?.kind == .notFound
      problems.append(
        isGone
          ? ScanProblem(path: font.path, reason: "the file is gone")
          : ScanProblem(error, path: font.path))
      return nil
    }
  }
}

extension FontDescriptor {
  /// What every copy of the font's file has in common. A font without names is called after its file.
  var nameOfCopies: String {
    postScriptNameIsDerived && family == FilePath.stem(of: path) ? "" : postScriptName
  }
}
