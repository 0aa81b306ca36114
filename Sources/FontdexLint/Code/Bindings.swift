import FontdexFormats
import FontdexSupport

/// The names that one file declares, with the strings or the types that they stand for.
struct Bindings {
  struct Binding {
    enum Kind {
      case constant
      case enumCase
      /// A variable, a parameter or a function, which may have any of its values, or another.
      case varying
      /// A member that has only its name in common with the one that is meant.
      case guessed
    }

    let kind: Kind
    /// The type that it is declared in; empty at the top of the file.
    let owner: String
    /// Where the member that it is local to is declared; `nil` for a member or a global.
    let localTo: Int32?
    let offset: Int32
    var typeName: String?
    var values: [NameExpression] = []
    var hasInitialValue: Bool = false
    /// Whether it is a member of each value of its type, and not a static one.
    var isOfInstances: Bool = false
    var parameter: WrapperParameter?
  }

  /// A file may be generated, and no table of font names is this long.
  private static var limit: Int { 20_000 }

  private(set) var byName: [String: [Binding]] = [:]
  /// The raw values of each enum.
  private(set) var cases: [String: [NameExpression.Piece]] = [:]
  private var count: Int = 0

  init(_ file: TextFile) {
    var code = TokenWindow(file.bytes)
    var scope = CodeScope()
    while count < Self.limit, let token = code.advance() {
      scope.step(over: token, in: code)
      if token.kind == .word {
        readDeclaration(in: code, scope: scope, file: file)
      } else if token.kind == .string, !token.followsHole {
        readResult(in: code, scope: scope, file: file)
      }
    }
  }

  private mutating func readDeclaration(
    in code: TokenWindow, scope: CodeScope, file: TextFile
  ) {
    let index = code.position
    func add(
      _ kind: Binding.Kind, at name: Int, typeAt type: Int? = nil, valueAt value: Int? = nil,
      isLocal: Bool
    ) {
      guard let word = code.word(at: name) else { return }
      byName[word, default: []].append(
        Binding(
          kind: kind, owner: code.text(of: scope.type), localTo: isLocal ? scope.member.start : nil,
          offset: code[name].start, typeName: type.flatMap { code.dottedName(at: $0).last },
          values: value.map { [NameExpression(at: $0, in: code, scope: scope, file: file)] } ?? [],
          hasInitialValue: value != nil))
      count += 1
    }
    let isAssigned = code.isSymbol("=", at: index + 1) && !code.isSymbol("=", at: index + 2)
    if code.isWord("case", at: index), scope.isAmongMembers {
      readCases(in: code, scope: scope, file: file)
    } else if code.isWord("let", at: index - 1) || code.isWord("var", at: index - 1) {
      let hasType = code.isSymbol(":", at: index + 1)
      var equals = hasType ? index + 1 + 2 * code.dottedName(at: index + 2).count : index + 1
      if code.isSymbol("?", at: equals) { equals += 1 }
      let value = code.isSymbol("=", at: equals) ? equals + 1 : nil
      add(
        code.isWord("let", at: index - 1) && value != nil ? .constant : .varying, at: index,
        typeAt: hasType ? index + 2 : nil, valueAt: value, isLocal: !scope.isAmongMembers)
      let isStatic = (2...3).contains { code.isWord("static", at: index - $0) }
      changeLast(named: code.text(of: code[index])) {
        $0.isOfInstances = scope.isAmongMembers && !scope.type.isNothing && !isStatic
      }
    } else if code.isWord("func", at: index - 1) {
      add(.varying, at: index, isLocal: !scope.isAmongMembers)
    } else if code.isSymbol(":", at: index + 1), code[index + 2].first.isUppercase,
      scope.callee.start == scope.member.start,
      !scope.callee.isNothing
    {
      let equals = index + 1 + 2 * code.dottedName(at: index + 2).count
      add(
        .varying, at: index, typeAt: index + 2,
        valueAt: code.isSymbol("=", at: equals) ? equals + 1 : nil, isLocal: true)
      changeLast(named: code.text(of: code[index])) {
        $0.parameter = WrapperParameter(in: code, scope: scope)
      }
    } else if code.isWord("in", at: index + 1) {
      add(.varying, at: index, isLocal: true)
      let last = index + 2 * code.dottedName(at: index + 2).count
      let type =
        Self.type(listedAt: last, in: code, scope: scope)
        ?? Self.type(listedAt: index - 4, in: code, scope: scope)
      changeLast(named: code.text(of: code[index])) { $0.typeName = type }
    } else if let type = Self.type(listedAt: index, in: code, scope: scope),
      code.isSymbol("{", at: index + 3)
    {
      byName["0", default: []].append(
        Binding(
          kind: .varying, owner: code.text(of: scope.type), localTo: scope.member.start,
          offset: code[index].start, typeName: type))
      count += 1
    } else if code.isWord("define", at: index - 1) && code.isSymbol("@", at: index + 1) {
      add(.constant, at: index, valueAt: index + 1, isLocal: false)
    } else if isAssigned, code.isSymbol("@", at: index + 2) {
      add(
        scope.isAmongMembers ? .constant : .varying, at: index, valueAt: index + 2, isLocal: false)
    } else if isAssigned, code[index + 2].kind == .string, let name = code.word(at: index),
      byName[name]?.last?.kind == .varying, !code.isSymbol(".", at: index - 1)
    {
      append(NameExpression(at: index + 2, in: code, scope: scope, file: file), to: name)
    } else if code[index - 1].isSymbol("{") || code.isWord("return", at: index - 1),
      code.isWord("rawValue", at: index)
    {
      readResult(in: code, scope: scope, file: file)
    }
  }

  /// The enum whose `allCases` stands at an index.
  private static func type(listedAt index: Int, in code: TokenWindow, scope: CodeScope)
    -> String?
  {
    guard code.isWord("allCases", at: index) else { return nil }
    let named = code.isSymbol(".", at: index - 1) ? code.word(at: index - 2) : nil
    return named == nil || named == "Self" || named == "self" ? code.text(of: scope.type) : named
  }

  private mutating func changeLast(named name: String, _ change: (inout Binding) -> Void) {
    guard var binding = byName[name]?.popLast() else { return }
    change(&binding)
    byName[name]?.append(binding)
  }

  /// Reads `case a = "A", b`.
  private mutating func readCases(in code: TokenWindow, scope: CodeScope, file: TextFile) {
    let owner = code.text(of: scope.type)
    var index = code.position
    repeat {
      let isQuoted = code.isSymbol("`", at: index + 1)
      index += isQuoted ? 2 : 1
      guard let name = code.word(at: index) else { return }
      var value = code[index]
      index += isQuoted ? 2 : 1
      if code.isSymbol("=", at: index) {
        value = code[index + 1]
        index += 2
      }
      let piece = NameExpression.Piece.text(
        code.text(of: value), file.location(at: Int(value.start)))
      cases[owner, default: []].append(piece)
      byName[name, default: []].append(
        Binding(
          kind: .enumCase, owner: owner, localTo: nil, offset: value.start,
          values: [NameExpression(piece)]))
      count += 1
    } while code.isSymbol(",", at: index)
  }

  /// Takes what a function or a computed property returns as one of its values.
  private mutating func readResult(in code: TokenWindow, scope: CodeScope, file: TextFile) {
    var start = code.position
    // The result may be a choice, such as `return isBold ? "A" : "B"`.
    if code.isSymbol("?", at: start - 1) {
      while start > code.position - 12, !code[start].startsLine,
        !code.isWord("return", at: start - 1), !code.isSymbol("{", at: start - 1)
      {
        start -= 1
      }
    }
    let isAfterLabel =
      code.isSymbol(":", at: start - 1)
      && (1...12).contains { back in
        (code.isWord("case", at: start - 1 - back) || code.isWord("default", at: start - 1 - back))
          && !(1...back).contains { code.isSymbol(":", at: start - 1 - $0) }
      }
    guard scope.callee.isNothing, !scope.isAmongMembers,
      code.isWord("return", at: start - 1) || code.isSymbol("{", at: start - 1) || isAfterLabel
    else { return }
    let name = code.text(of: scope.member)
    guard byName[name]?.last?.offset == scope.member.start else { return }
    var result = NameExpression(at: start, in: code, scope: scope, file: file)
    var label = start - (code.isWord("return", at: start - 1) ? 2 : 1)
    while code.isSymbol(":", at: label) && result.caseNames.isEmpty
      || code.isSymbol(",", at: label),
      code.isSymbol(".", at: label - 2), let word = code.word(at: label - 1)
    {
      result.caseNames.append(word)
      label -= 3
    }
    append(result, to: name)
  }

  private mutating func append(_ value: NameExpression, to name: String) {
    changeLast(named: name) { $0.values.append(value) }
    count += 1
  }
}
