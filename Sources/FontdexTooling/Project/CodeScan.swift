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
  private var code: TokenWindow
  private var localConstants: [String: [NameUse]] = [:]
  private var localReferences: Set<String> = []
  /// Names that are also parameters or variables, so that a use needn't mean the constant.
  private var variables: Set<String> = []
  /// The literals ahead that are known to be font names.
  private var useIndices: Set<Int> = []

  init(_ file: TextFile) {
    self.file = file
    code = TokenWindow(file.bytes)
    var depth = 0
    var types: [(name: String, depth: Int)] = []
    var pendingType: String?
    while let (index, token) = code.advance() {
      switch token.kind {
      case .symbol("{"):
        depth += 1
        if let name = pendingType.take() { types.append((name, depth)) }
      case .symbol("}"):
        if types.last?.depth == depth { types.removeLast() }
        depth = max(depth - 1, 0)
      case .string(let text?):
        if useIndices.remove(index) == nil { literals.insert(text) }
        // Project generators, such as Tuist, write the Info.plist from Swift.
        if text == "UIAppFonts" { registersFonts = true }
      case .string(nil): computesFileNames = true
      case .word("enum"), .word("struct"), .word("class"), .word("extension"):
        pendingType = code.dottedName(at: index + 1).last
      case .word(let text):
        read(text, at: index, in: types.last?.depth == depth ? types.last?.name : nil)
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
      isMember && (code[index - 1]?.followsSpace == true || code.word(at: index - 2) == nil)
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
        NameUse(name: name, location: file.location(at: code[index]?.offset ?? 0)))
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
    // A name with two values settles nothing, so a third needn't be kept.
    if localConstants[name]?.count != 2 { localConstants[name, default: []].append(use) }
    if let key = type.map({ "\($0).\(name)" }), constants[key]?.count != 2 {
      constants[key, default: []].append(use)
    }
  }

  private mutating func addUse(at index: Int, isCertain: Bool = true) {
    guard var use = literal(at: index) else { return }
    use.isCertain = isCertain
    uses.append(use)
    useIndices.insert(index)
  }

  private func literal(at index: Int) -> NameUse? {
    guard let token = code[index], case .string(let text?) = token.kind else { return nil }
    return NameUse(name: text, location: file.location(at: token.offset))
  }
}
