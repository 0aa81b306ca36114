import Fontdex
import FontdexSupport

/// Which font files some code registers, as far as its text can tell.
struct Registration: Sendable {
  /// Whether it calls a function that registers fonts.
  var isInCode: Bool = false
  /// Whether it may register any font.
  var coversAll: Bool = false
  /// Whether it lists a folder or builds strings, and so may register files that it never names.
  var computesFileNames: Bool = false
  /// The names of font files that it spells out, with or without their extensions.
  var namedFiles: Set<String> = []

  var isEmpty: Bool { !isInCode && !coversAll && namedFiles.isEmpty }

  /// Adds what another file does.
  mutating func add(_ other: Registration) {
    isInCode = isInCode || other.isInCode
    coversAll = coversAll || other.coversAll || other.isInCode && other.computesFileNames
    namedFiles.formUnion(other.namedFiles)
  }

  /// A call that names no file is taken to register all of them.
  func covers(_ path: String) -> Bool {
    coversAll
      || isInCode
        && (namedFiles.isEmpty || namedFiles.contains(FilePath.name(of: path))
          || namedFiles.contains(FilePath.stem(of: path)))
  }
}
