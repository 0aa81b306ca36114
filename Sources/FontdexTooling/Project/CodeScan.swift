import Fontdex

/// What one Swift or Objective-C file says about fonts.
struct CodeScan {
  private(set) var uses: [NameUse] = []
  /// Names that were passed as `Type.member`, to be looked up in every file's `constants`.
  private(set) var references: [String] = []
  /// Each `Fonts.Family.style`, as `Family.style`, to be looked up in `generated`.
  private(set) var generatedUses: [NameUse] = []
  /// String constants and raw values, by `Type.member`.
  private(set) var constants: [String: [NameUse]] = [:]
  /// The font names that `generate swift` wrote here, by `Family.style`.
  private(set) var generated: [String: String] = [:]
  /// The string literals that aren't font names. One of them may name a file to register.
  private(set) var literals: Set<String> = []
  private(set) var registersFonts: Bool = false
  private(set) var callsGeneratedRegistration: Bool = false
  /// Whether the file lists a folder or builds file names, and so may register fonts that it
  /// never names.
  private(set) var computesFileNames: Bool = false

  private let file: TextFile
  private let code: SwiftTokens
  private var localConstants: [String: [NameUse]] = [:]
  private var localReferences: Set<String> = []
  /// Names that are also parameters or variables, so that a use needn't mean the constant.
  private var variables: Set<String> = []
  private var useOffsets: Set<Int> = []

  init(_ file: TextFile) {
    self.file = file
    code = SwiftTokens(file.bytes)
    var scopes: [String?] = []
    var pendingType: String?
    for (index, token) in code.tokens.enumerated() {
      switch token.kind {
      case .symbol("{"): scopes.append(pendingType.take())
      case .symbol("}"): _ = scopes.popLast()
      case .string(let text?):
        if !useOffsets.contains(token.offset) { literals.insert(text) }
        // Project generators, such as Tuist, write the Info.plist from Swift.
        if text == "UIAppFonts" { registersFonts = true }
      case .string(nil): computesFileNames = true
      case .word("enum"), .word("struct"), .word("class"), .word("extension"):
        pendingType = code.dottedName(at: index + 1).last
      case .word(let text): read(text, at: index, in: scopes.last.flatMap { $0 })
      default: break
      }
    }
    for name in localReferences.subtracting(variables) {
      if let found = localConstants[name], found.count == 1 { uses += found }
    }
  }

  private mutating func read(_ text: String, at index: Int, in type: String?) {
    let isMember = code.isSymbol(".", at: index - 1)
    // An implicit member is `.custom` or `.init` with no type before it.
    let isImplicit =
      isMember && (code.tokens[index - 1].followsSpace || code.word(at: index - 2) == nil)
    switch text {
    case "custom" where code.isSymbol("(", at: index + 1):
      guard isImplicit || isMember && code.word(at: index - 2) == "Font" else { return }
      // After a label such as `style:`, `.custom` may be any enum's case.
      let label = isImplicit && code.isSymbol(":", at: index - 2) ? code.word(at: index - 3) : nil
      readName(
        at: index + 2, before: ["size", "fixedSize"],
        isCertain: label?.lowercased().contains("font") ?? true)
    case "UIFont", "NSFont", "UIFontDescriptor", "NSFontDescriptor":
      readNameArgument(
        at: code.dottedName(at: index).last == "init" ? index + 3 : index + 1, isCertain: true)
    case "init" where isImplicit: readNameArgument(at: index + 1, isCertain: false)
    case "CTFontCreateWithName" where code.word(at: index + 3) == "as": addUse(at: index + 2)
    case "fontWithName" where code.isSymbol("@", at: index + 2): addUse(at: index + 3)
    case "Fonts" where code.dottedName(at: index).count >= 3:
      let name = code.dottedName(at: index)[1...2].joined(separator: ".")
      generatedUses.append(
        NameUse(name: name, location: file.location(at: code.tokens[index].offset)))
    case "registerAll" where isMember: callsGeneratedRegistration = true
    case "let", "case": readConstant(at: index + 1, in: type)
    case "forResourcesWithExtension", "forResourcesOfType", "contentsOfDirectory", "enumerator",
      "allCases":
      computesFileNames = true
    case _ where text.hasPrefix("CTFontManagerRegister"): registersFonts = true
    default:
      let isDeclared =
        code.isSymbol(":", at: index + 1) && code.word(at: index + 2)?.first?.isUppercase == true
      if code.word(at: index - 1) != "let",
        isDeclared || code.word(at: index + 1) == "in" || code.word(at: index - 1) == "var"
      {
        variables.insert(text)
      }
    }
  }

  private mutating func readNameArgument(at open: Int, isCertain: Bool) {
    guard code.isSymbol("(", at: open), code.word(at: open + 1) == "name",
      code.isSymbol(":", at: open + 2)
    else { return }
    readName(at: open + 3, before: ["size", "matrix"], isCertain: isCertain)
  }

  /// Reads an argument as a font name, if the next argument has one of these labels. The name may
  /// be a literal, a choice of literals, or a constant.
  private mutating func readName(at start: Int, before labels: [String], isCertain: Bool) {
    guard let end = code.endOfArgument(from: start), labels.contains(code.word(at: end + 1) ?? ""),
      code.isSymbol(":", at: end + 2)
    else { return }
    for index in start..<end {
      let opens =
        index == start || code.isSymbol("?", at: index - 1) || code.isSymbol(":", at: index - 1)
      if opens, index + 1 == end || code.isSymbol(":", at: index + 1) {
        addUse(at: index, isCertain: isCertain)
      }
    }
    var path = code.dottedName(at: start)
    guard isCertain, start + 2 * path.count - 1 == end else { return }
    if path.last == "rawValue" { path.removeLast() }
    if path.first == "Self" || path.first == "self" { path.removeFirst() }
    if path.count == 1 {
      localReferences.insert(path[0])
    } else {
      references.append(path.suffix(2).joined(separator: "."))
    }
  }

  private mutating func readConstant(at index: Int, in type: String?) {
    guard let name = code.word(at: index) else { return }
    let equals = code.isSymbol(":", at: index + 1) ? index + 3 : index + 1
    if let type, code.word(at: equals + 1) == "CustomFont", code.word(at: equals + 3) == "name" {
      generated["\(type).\(name)"] = literal(at: equals + 5)?.name
    }
    guard code.isSymbol("=", at: equals), let use = literal(at: equals + 1),
      !code.isSymbol("+", at: equals + 2)
    else {
      variables.insert(name)
      return
    }
    localConstants[name, default: []].append(use)
    if let type { constants["\(type).\(name)", default: []].append(use) }
  }

  private mutating func addUse(at index: Int, isCertain: Bool = true) {
    guard var use = literal(at: index) else { return }
    use.isCertain = isCertain
    uses.append(use)
    useOffsets.insert(code.tokens[index].offset)
  }

  private func literal(at index: Int) -> NameUse? {
    guard code.tokens.indices.contains(index), case .string(let text?) = code.tokens[index].kind
    else { return nil }
    return NameUse(name: text, location: file.location(at: code.tokens[index].offset))
  }
}

extension SwiftTokens {
  fileprivate func word(at index: Int) -> String? {
    guard tokens.indices.contains(index), case .word(let text) = tokens[index].kind else {
      return nil
    }
    return text
  }

  fileprivate func isSymbol(_ symbol: Unicode.Scalar, at index: Int) -> Bool {
    tokens.indices.contains(index) && tokens[index].kind == .symbol(symbol)
  }

  /// The first eight parts of a name such as `a.b.c`.
  fileprivate func dottedName(at start: Int) -> [String] {
    var parts: [String] = []
    while parts.count < 8, let part = word(at: start + 2 * parts.count) {
      parts.append(part)
      guard isSymbol(".", at: start + 2 * parts.count - 1) else { break }
    }
    return parts
  }

  /// The index of the comma that ends an argument, if it is within 48 tokens.
  fileprivate func endOfArgument(from start: Int) -> Int? {
    var depth = 0
    for index in start..<start + 48 {
      if depth == 0, isSymbol(",", at: index) { return index }
      depth += isSymbol("(", at: index) ? 1 : isSymbol(")", at: index) ? -1 : 0
      if depth < 0 { break }
    }
    return nil
  }
}
