import Fontdex
import FontdexSupport

/// Which font files an app's code registers, as far as its text can tell.
struct Registration {
  /// Whether the app may register any font, because it names a folder or computes file names.
  var coversAll: Bool = false
  /// Whether the app's own code calls a function that registers fonts.
  private var isInCode: Bool = false
  /// The string literals of the app's own code, each cut down to a file name.
  private var literals: Set<String> = []
  /// The string literals in the output of `generate swift`. The files that they name are
  /// registered only if the app calls `registerAll()`.
  private var generatedLiterals: Set<String> = []
  private var callsGenerated: Bool = false

  mutating func add(_ scan: CodeScan) {
    guard scan.generated.isEmpty else { return generatedLiterals.formUnion(scan.literals) }
    literals.formUnion(scan.literals.map(FilePath.name(of:)))
    isInCode = isInCode || scan.registersFonts
    callsGenerated = callsGenerated || scan.callsGeneratedRegistration
    coversAll = coversAll || (scan.registersFonts && scan.computesFileNames)
  }

  /// The files that the code names, or all of them if it registers fonts but names none.
  func registered(among paths: Set<String>) -> Set<String> {
    let named = paths.filter {
      literals.contains(FilePath.name(of: $0)) || literals.contains(FilePath.stem(of: $0))
    }
    if coversAll || (isInCode && named.isEmpty) { return paths }
    return paths.filter {
      isInCode && named.contains($0)
        || callsGenerated && generatedLiterals.contains(FilePath.name(of: $0))
    }
  }
}
