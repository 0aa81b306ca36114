import FontdexFormats
import FontdexIndex
import FontdexSupport

/// What one Swift or Objective-C file says about fonts.
struct CodeScan: Sendable {
  /// A call that takes a font's name, or a string that is put together like one.
  struct Call: Sendable {
    let name: NameExpression
    let site: UseSite
    /// False where the call may be about something else.
    let isCertain: Bool
    var weight: FontWeight?
    var ignoresDynamicType: Bool = false
    /// Whether it is made only if the call before it gives no font.
    var isSecondTry: Bool = false
  }

  /// A string literal that equals or resembles the name of one of the project's fonts.
  struct Literal: Sendable {
    let text: String
    let site: UseSite
    let context: LiteralContext
    /// The literal before it in a list.
    let previous: String?
  }

  /// A constant that a generator wrote, such as `Fonts.Inter.bold`, by its last two parts.
  struct Accessor: Sendable {
    let family: String
    let style: String
    let site: UseSite
    /// Whether only its `name` is read, which registers nothing.
    let readsOnlyName: Bool
  }

  private(set) var calls: [Call] = []
  private(set) var literals: [Literal] = []
  /// The arguments of `forResource:` that may name a font's file, each with its extension if that is spelled out.
  private(set) var resources: [(name: NameExpression, suffix: String?, site: UseSite)] = []
  private(set) var accessors: [Accessor] = []
  /// The font names that `generate swift` wrote here, by `Family.style`.
  private(set) var generated: [String: String] = [:]
  private(set) var registration: Registration = Registration()
  /// The keys of the types and the notable names that it declares, for `NameResolver`.
  private(set) var declarations: [UInt32] = []
  /// Whether generated constants register their files when they are first used in a package.
  private(set) var registersOnFirstUse: Bool = false
  /// Whether SwiftGen or Tuist wrote it. Their constants register a font only when they are asked to make it.
  private(set) var isCatalogue: Bool = false
  private(set) var usesAppKit: Bool = false
  private(set) var usesUIKit: Bool = false

  var isEmpty: Bool {
    calls.isEmpty && literals.isEmpty && accessors.isEmpty && generated.isEmpty
      && registration.isEmpty
  }

  init(_ file: TextFile, names: NameIndex) {
    var code = TokenWindow(file.bytes)
    var scope = CodeScope()
    var scalesFonts = false
    // What lies before this index has been read as part of a name.
    var readUpTo = 0
    while let token = code.advance() {
      scope.step(over: token, in: code)
      if let type = scope.newType {
        declarations.append(code.withBytes(of: type, NameResolver.key(of:)))
      }
      if token.kind == .string {
        if token.opensHole || code.isSymbol("+", at: code.position + 1)
          || code.isSymbol("+", at: code.position - 1)
        {
          registration.computesFileNames = true
        }
        guard code.position >= readUpTo, !token.followsHole, !token.isMultiline else { continue }
        readUpTo = read(string: token, in: code, scope: scope, file: file, names: names)
      } else if token.kind == .word {
        noteDeclaration(of: token, in: code, scope: scope)
        guard let word = FontWord(token, in: code) else { continue }
        if word == .scaling { scalesFonts = true }
        if var call = read(word, in: code, scope: scope, file: file) {
          call.isSecondTry =
            calls.last.map { Self.isSecondTry(after: $0.name.end, in: code) } == true
          calls.append(call)
          readUpTo =
            call.name.branches.joined().contains(where: \.isUnknown) ? readUpTo : call.name.end
        }
      }
    }
    for index in calls.indices where scalesFonts { calls[index].ignoresDynamicType = false }
    declarations = Array(Set(declarations))
    isCatalogue = registration.isInCode && file.bytes.position(of: "FontConvertible(name:") != nil
    if isCatalogue { registration = Registration() }
    registersOnFirstUse = !generated.isEmpty && file.bytes.position(of: "SWIFT_PACKAGE") != nil
  }

  /// Globals, and members with "font" in their names, can be found from another file without a type.
  @inline(__always)
  private mutating func noteDeclaration(
    of token: SwiftTokens.Token, in code: TokenWindow, scope: CodeScope
  ) {
    let index = code.position
    if token.start == scope.member.start {
      guard scope.type.isNothing || code.withBytes(of: token, { $0.position(of: Self.font) != nil })
      else { return }
    } else if !code.isSymbol("@", at: index + (code.isSymbol("=", at: index + 1) ? 2 : 1))
      || !scope.isAmongMembers
    {
      return
    }
    declarations.append(code.withBytes(of: token, NameResolver.key(of:)))
  }

  private static let font: [UInt8] = Array("ont".utf8)

  /// Returns the index of the first token that it didn't read.
  private mutating func read(
    string token: SwiftTokens.Token, in code: TokenWindow, scope: CodeScope,
    file: TextFile, names: NameIndex
  ) -> Int {
    let index = code.position
    let likeness = code.withBytes(of: token, names.likeness(of:))
    if likeness.isFileName {
      registration.namedFiles.insert(FilePath.name(of: code.text(of: token)))
    }
    let isOpen = token.opensHole || code.isSymbol("+", at: index + 1)
    let mayBeBuilt =
      token.opensHole && token.range.isEmpty
      && code.withBytes(of: scope.member) { $0.position(of: Self.font) != nil }
    guard likeness.isNear || mayBeBuilt else { return index }
    let context = LiteralContext(in: code, scope: scope)
    let site = UseSite(at: token, in: code, scope: scope, file: file)
    guard isOpen, context != .other else {
      if !token.opensHole {
        let previous =
          code.isSymbol(",", at: index - 1) && code[index - 2].isPlainString
          ? code.text(of: code[index - 2]) : nil
        literals.append(
          Literal(text: code.text(of: token), site: site, context: context, previous: previous))
      }
      return index
    }
    let name = NameExpression(at: index, in: code, scope: scope, file: file)
    calls.append(Call(name: name, site: site, isCertain: false))
    return name.end
  }

  private mutating func read(
    _ word: FontWord, in code: TokenWindow, scope: CodeScope, file: TextFile
  ) -> Call? {
    let index = code.position
    let isMember = code.isSymbol(".", at: index - 1)
    // An implicit member is `.custom` or `.init` with no type before it.
    let isImplicit = isMember && (code[index - 1].followsSpace || code[index - 2].kind != .word)
    func call(at start: Int, before labels: [String] = [], isCertain: Bool = true) -> Call? {
      let name = NameExpression(at: start, in: code, scope: scope, file: file)
      let label = code.isSymbol(",", at: name.end) ? code.word(at: name.end + 1) : nil
      guard labels.isEmpty || labels.contains(label ?? "") && code.isSymbol(":", at: name.end + 2)
      else { return nil }
      return Call(
        name: name, site: UseSite(at: code[index], in: code, scope: scope, file: file),
        isCertain: isCertain,
        ignoresDynamicType: label == "fixedSize" || code.isWord("UIFont", at: index))
    }
    func callWithName(at open: Int, isCertain: Bool) -> Call? {
      guard code.isSymbol("(", at: open), code.isWord("name", at: open + 1),
        code.isSymbol(":", at: open + 2)
      else { return nil }
      return call(at: open + 3, before: ["size", "matrix"], isCertain: isCertain)
    }
    switch word {
    case .custom:
      guard code.isSymbol("(", at: index + 1), !code.isSymbol(":", at: index + 3),
        isImplicit || isMember && code.isWord("Font", at: index - 2)
      else { return nil }
      // After a label such as `style:`, `.custom` may be any enum's case.
      let label =
        isImplicit && code.isSymbol(":", at: index - 2) && !scope.callee.isNothing
        ? code.word(at: index - 3) : nil
      var found = call(
        at: index + 2, before: ["size", "fixedSize"],
        isCertain: label?.lowercased().contains("font") ?? true)
      found?.weight = Self.weight(afterCallAt: index + 1, in: code)
      return found
    case .fontType:
      usesAppKit = usesAppKit || code[index].first == UInt8(ascii: "N")
      usesUIKit = usesUIKit || code[index].first == UInt8(ascii: "U")
      if code.isWord("CustomFont", at: index) {
        if code.isWord("name", at: index + 2), code[index + 4].isPlainString,
          code.isWord("file", at: index + 6)
        {
          generated["\(code.text(of: scope.type)).\(code.text(of: scope.member))"] = code.text(
            of: code[index + 4])
        }
        return nil
      }
      return callWithName(
        at: code.isWord("init", at: index + 2) ? index + 3 : index + 1, isCertain: true)
    case .initializer: return isImplicit ? callWithName(at: index + 1, isCertain: false) : nil
    case .takesNameFirst:
      guard
        code.isSymbol("(", at: index + 1)
          || code.isSymbol(":", at: index + 1) && !code.isSymbol("(", at: index + 2)
      else { return nil }
      return call(at: index + 2)
    case .catalogue:
      let path = code.dottedName(at: index)
      guard path.count >= 3, path[0] != "R" || path[1] == "font" else { return nil }
      accessors.append(
        Accessor(
          family: path[1], style: path[2],
          site: UseSite(at: code[index], in: code, scope: scope, file: file),
          readsOnlyName: path.dropFirst(3).first == "name"))
      if path[2] == "all", path[0].hasSuffix("FontFamily") { registration.coversAll = true }
    case .registration: (registration.isInCode, registration.isOpenEnded) = (true, true)
    case .registrationOfAll:
      registration.coversAll = registration.coversAll || !code.isWord("func", at: index - 1)
    case .listing: (registration.computesFileNames, registration.listsFiles) = (true, true)
    case .computedNames: registration.computesFileNames = true
    case .resource:
      let name = NameExpression(at: index + 2, in: code, scope: scope, file: file)
      let suffix =
        code[name.end + 3].isPlainString
        ? code.text(of: code[name.end + 3]).drop { $0 == "." }.lowercased().nonEmpty : nil
      guard suffix.map(ProjectFonts.extensions.contains) != false else { return nil }
      if name.branches.contains(where: { $0.count > 1 }) { registration.computesFileNames = true }
      resources.append((name, suffix, UseSite(at: code[index], in: code, scope: scope, file: file)))
    case .labelFont: return file.bytes.position(of: "SpriteKit") == nil ? nil : call(at: index + 2)
    case .scaling: break
    }
    return nil
  }

  /// Whether `??`, `else if let` or an early return lies between the last call's name and the window's position.
  private static func isSecondTry(after last: Int, in code: TokenWindow) -> Bool {
    let index = code.position
    guard last < index, index - last < 32 else { return false }
    if code.isSymbol("?", at: index - 1), code.isSymbol("?", at: index - 2) { return true }
    let opensBody =
      (last..<index).first { code.isSymbol("{", at: $0) }.map { code.isSymbol(")", at: $0 - 1) }
      == true
    return opensBody
      && (last..<index).contains {
        code.isSymbol("}", at: $0)
          && (code.isWord("else", at: $0 + 1) || code.isWord("return", at: $0 - 2))
      }
  }

  /// The weight that `.bold()`, `.weight(…)` or `.fontWeight(…)` asks for just after a call.
  private static func weight(afterCallAt open: Int, in code: TokenWindow) -> FontWeight? {
    guard var index = code.end(ofGroupAt: open) else { return nil }
    if code.isSymbol(")", at: index) { index += 1 }
    guard code.isSymbol(".", at: index) else { return nil }
    if code.isWord("bold", at: index + 1) { return code.isSymbol(")", at: index + 3) ? .bold : nil }
    guard code.isWord("weight", at: index + 1) || code.isWord("fontWeight", at: index + 1),
      code.isSymbol(".", at: index + 3)
    else {
      return nil
    }
    let weights: [String: FontWeight] = [
      "ultraLight": 100, "thin": 200, "light": 300, "regular": 400, "medium": 500, "semibold": 600,
      "bold": 700, "heavy": 800, "black": 900,
    ]
    return code.word(at: index + 4).flatMap { weights[$0] }
  }
}

extension NameExpression.Piece {
  fileprivate var isUnknown: Bool { if case .unknown = self { true } else { false } }
}
