import Fontdex

/// What one Swift or Objective-C file says about fonts.
struct CodeScan {
  private(set) var uses: [NameUse] = []
  /// Names that were passed as `Type.member`, to be looked up in every file's `constants`.
  private(set) var references: [String] = []
  /// String constants and raw values, by `Type.member`.
  private(set) var constants: [String: [NameUse]] = [:]
  /// Every other string literal: one of them may name a file to register.
  private(set) var literals: Set<String> = []
  private(set) var registersFonts: Bool = false
  /// Whether it lists a folder or an enum's cases, and so may register fonts that it never names.
  private(set) var enumerates: Bool = false

  private let file: TextFile
  private let tokens: [SwiftTokens.Token]
  private var localConstants: [String: [NameUse]] = [:]
  private var localReferences: Set<String> = []
  /// Names that are also parameters or variables, so that a use needn't mean the constant.
  private var variables: Set<String> = []
  private var useOffsets: Set<Int> = []

  init(_ file: TextFile) {
    self.file = file
    tokens = SwiftTokens(file.bytes).tokens
    var scopes: [String?] = []
    var pendingType: String?
    for (index, token) in tokens.enumerated() {
      switch token.kind {
      case .symbol("{"): scopes.append(pendingType.take())
      case .symbol("}"): _ = scopes.popLast()
      case .string(let text?):
        if !useOffsets.contains(token.offset) { literals.insert(text) }
        // Project generators, such as Tuist, write the Info.plist from Swift.
        if text == "UIAppFonts" { registersFonts = true }
      case .word("enum"), .word("struct"), .word("class"), .word("extension"):
        var last = index + 1
        while isSymbol(".", at: last + 1) { last += 2 }
        pendingType = word(at: last)
      case .word(let text): read(text, at: index, in: scopes.last.flatMap { $0 })
      default: break
      }
    }
    for name in localReferences.subtracting(variables) {
      if let found = localConstants[name], found.count == 1 { uses += found }
    }
  }

  private mutating func read(_ text: String, at index: Int, in type: String?) {
    switch text {
    case "custom" where isSymbol(".", at: index - 1) && isSymbol("(", at: index + 1):
      // `Font.custom`, or `.custom` with no other type before it.
      guard tokens[index - 1].followsSpace || word(at: index - 2) ?? "Font" == "Font" else {
        return
      }
      readName(at: index + 2, before: ["size", "fixedSize"])
    case "UIFont", "NSFont", "UIFontDescriptor", "NSFontDescriptor":
      let open =
        isSymbol(".", at: index + 1) && word(at: index + 2) == "init" ? index + 3 : index + 1
      guard isSymbol("(", at: open), word(at: open + 1) == "name", isSymbol(":", at: open + 2)
      else { return }
      readName(at: open + 3, before: ["size", "matrix"])
    case "CTFontCreateWithName" where isSymbol("(", at: index + 1) && word(at: index + 3) == "as":
      addUse(at: index + 2)
    case "fontWithName" where isSymbol(":", at: index + 1) && isSymbol("@", at: index + 2):
      addUse(at: index + 3)
    case "let", "case": readConstant(at: index + 1, in: type)
    case "forResourcesWithExtension", "forResourcesOfType", "contentsOfDirectory", "enumerator",
      "allCases":
      enumerates = true
    case _ where text.hasPrefix("CTFontManagerRegister"): registersFonts = true
    default:
      let isDeclared =
        isSymbol(":", at: index + 1) && word(at: index + 2)?.first?.isUppercase == true
      if word(at: index - 1) != "let",
        isDeclared || word(at: index + 1) == "in" || word(at: index - 1) == "var"
      {
        variables.insert(text)
      }
    }
  }

  /// A literal or a constant, if one of these labels comes next.
  private mutating func readName(at start: Int, before labels: [String]) {
    var (end, path): (Int, [String]) = (start, [])
    while let part = word(at: end) {
      path.append(part)
      guard isSymbol(".", at: end + 1) else { break }
      end += 2
    }
    guard isSymbol(",", at: end + 1), labels.contains(word(at: end + 2) ?? ""),
      isSymbol(":", at: end + 3)
    else { return }
    if path.last == "rawValue" { path.removeLast() }
    if path.first == "Self" || path.first == "self" { path.removeFirst() }
    switch path.count {
    case 0: addUse(at: start)
    case 1: localReferences.insert(path[0])
    default: references.append(path.suffix(2).joined(separator: "."))
    }
  }

  private mutating func readConstant(at index: Int, in type: String?) {
    guard let name = word(at: index) else { return }
    let equals = isSymbol(":", at: index + 1) ? index + 3 : index + 1
    guard isSymbol("=", at: equals), let use = literal(at: equals + 1),
      !isSymbol("+", at: equals + 2)
    else {
      variables.insert(name)
      return
    }
    localConstants[name, default: []].append(use)
    if let type { constants["\(type).\(name)", default: []].append(use) }
  }

  private mutating func addUse(at index: Int) {
    guard let use = literal(at: index) else { return }
    uses.append(use)
    useOffsets.insert(tokens[index].offset)
  }

  private func literal(at index: Int) -> NameUse? {
    guard tokens.indices.contains(index), case .string(let text?) = tokens[index].kind else {
      return nil
    }
    return NameUse(name: text, location: file.location(at: tokens[index].offset))
  }

  private func word(at index: Int) -> String? {
    guard tokens.indices.contains(index), case .word(let text) = tokens[index].kind else {
      return nil
    }
    return text
  }

  private func isSymbol(_ symbol: Unicode.Scalar, at index: Int) -> Bool {
    tokens.indices.contains(index) && tokens[index].kind == .symbol(symbol)
  }
}
