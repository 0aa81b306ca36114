import Fontdex
import FontdexSupport

/// Which font files an app's code registers, as far as its text can tell.
struct Registration {
  var coversAll: Bool = false
  private var isInCode: Bool = false
  private var literals: Set<String> = []
  /// The generated file's own registration counts only if something calls it.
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
