import FontdexIndex
import FontdexSupport

/// Which font files some code registers, as far as its text can tell.
struct Registration: Sendable {
  /// Whether it calls a function that registers fonts.
  var isInCode: Bool = false
  /// Whether it may register any font.
  var coversAll: Bool = false
  /// Whether it lists a folder or builds strings, and so may register files that it never names.
  var computesFileNames: Bool = false
  var listsFiles: Bool = false
  /// Whether it calls such a function for files that can't all be worked out.
  var isOpenEnded: Bool = false
  /// The files that it is seen to register, with or without their extensions.
  var registeredFiles: Set<String> = []
  /// The names of font files that it spells out, with or without their extensions.
  var namedFiles: Set<String> = []

  var isEmpty: Bool { !isInCode && !coversAll && namedFiles.isEmpty }

  /// Adds what another file does.
  mutating func add(_ other: Registration) {
    isInCode = isInCode || other.isInCode
    coversAll = coversAll || other.coversAll || other.isOpenEnded && other.computesFileNames
    isOpenEnded = isOpenEnded || other.isOpenEnded
    registeredFiles.formUnion(other.registeredFiles)
    namedFiles.formUnion(other.namedFiles)
  }

  /// A call that names no file is taken to register all of them.
  func covers(_ path: String) -> Bool {
    let names = [FilePath.name(of: path), FilePath.stem(of: path)]
    return coversAll || names.contains(where: registeredFiles.contains)
      || isOpenEnded && (namedFiles.isEmpty || names.contains(where: namedFiles.contains))
  }
}
