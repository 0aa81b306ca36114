import FontdexFormats
import FontdexSupport

/// A parameter of a function that may hand a name on to a call for a font.
struct WrapperParameter: Hashable, Sendable {
  /// The function's name, or for an initializer its type's.
  let function: String
  let owner: String
  /// The label of each of the function's parameters, with `_` for none.
  let labels: [String]
  let haveDefaults: [Bool]
  let position: Int

  /// Reads the declaration around the parameter whose name stands at the window's position.
  init?(in code: TokenWindow, scope: CodeScope) {
    let index = code.position
    guard
      let name = (1...100).lazy.map({ index - $0 }).first(where: {
        code[$0].start == scope.member.start && code[$0].kind == .word
      }),
      case let open = name + (code.isSymbol("?", at: name + 1) ? 2 : 1),
      let starts = code.argumentStarts(inGroupAt: open),
      let position = starts.lastIndex(where: { $0 <= index }), index - starts[position] <= 1
    else { return nil }
    owner = code.text(of: scope.type)
    function = code.isWord("init", at: name) ? owner : code.text(of: code[name])
    labels = starts.map { code.word(at: $0) ?? "" }
    haveDefaults = zip(starts, starts.dropFirst() + [code.end(ofGroupAt: open) ?? open]).map {
      start, end in
      (start..<max(start, end)).contains { code.isSymbol("=", at: $0) }
    }
    self.position = position
  }

  /// Which of a call's arguments is this one; `nil` if the call is of another function, or leaves it out.
  func place(amongLabels given: [String]) -> Int? {
    var next = 0
    var place: Int?
    for (number, label) in labels.enumerated() {
      guard next < given.count, given[next] == label else {
        if haveDefaults[number] { continue }
        return nil
      }
      if number == position { place = next }
      next += 1
    }
    return next == given.count ? place : nil
  }
}

/// Finds the calls of wrappers. Few projects have many, so the sources are read again for each.
struct WrapperCalls {
  struct Call: Sendable {
    let argument: NameExpression
    /// The last word of an argument such as `.bold` or `Style.bold`.
    let caseName: String?
    let site: UseSite
    /// False if another function has the same name and labels, and the call doesn't name its type.
    var isCertain: Bool
  }

  private static var searchLimit: Int { 32 }

  private var known: [WrapperParameter: [Call]] = [:]

  mutating func calls(passing parameter: WrapperParameter, in paths: [String]) -> [Call] {
    if let calls = known[parameter] { return calls }
    guard known.count < Self.searchLimit else { return [] }
    let found = TextFile.map(paths, holding: parameter.function + "(") {
      Self.calls(passing: parameter, in: $0)
    }
    var calls = found.flatMap(\.calls)
    if found.reduce(0, { $0 + $1.declarationCount }) <= 1 {
      for index in calls.indices { calls[index].isCertain = true }
    }
    known[parameter] = calls
    return calls
  }

  private static func calls(passing parameter: WrapperParameter, in file: TextFile) -> (
    calls: [Call], declarationCount: Int
  ) {
    var result: (calls: [Call], declarationCount: Int) = ([], 0)
    var code = TokenWindow(file.bytes)
    var scope = CodeScope()
    while let token = code.advance() {
      scope.step(over: token, in: code)
      let index = code.position
      guard token.kind == .word, code.isSymbol("(", at: index + 1),
        code.text(of: token) == parameter.function,
        let starts = code.argumentStarts(inGroupAt: index + 1)
      else { continue }
      if code.isWord("func", at: index - 1) || code.isWord("case", at: index - 1) {
        if starts.map({ code.word(at: $0) ?? "" }) == parameter.labels {
          result.declarationCount += 1
        }
        continue
      }
      let labels = starts.map { code.isSymbol(":", at: $0 + 1) ? code.word(at: $0) ?? "_" : "_" }
      let receiver =
        code.isSymbol(".", at: index - 1) && !code[index - 1].followsSpace
        ? code.word(at: index - 2) : nil
      let namesOwner = receiver == parameter.owner || parameter.function == parameter.owner
      guard let place = parameter.place(amongLabels: labels),
        namesOwner || receiver?.first?.isUppercase != true || receiver == "Self"
      else { continue }
      let start = starts[place] + (labels[place] == "_" ? 0 : 2)
      let path = code.dottedName(at: code.isSymbol(".", at: start) ? start + 1 : start)
      result.calls.append(
        Call(
          argument: NameExpression(at: start, in: code, scope: scope, file: file),
          caseName: code.isSymbol(".", at: start) || path.count > 1 ? path.last : nil,
          site: UseSite(at: token, in: code, scope: scope, file: file), isCertain: namesOwner))
    }
    return result
  }
}

extension TokenWindow {
  /// Where each argument or parameter starts in the parentheses that open at an index.
  func argumentStarts(inGroupAt open: Int) -> [Int]? {
    guard isSymbol("(", at: open), let end = end(ofGroupAt: open), end > open + 2 else {
      return nil
    }
    var starts = [open + 1]
    var depth = 0
    for index in open + 1..<end - 1 {
      depth += self[index].nesting
      if depth == 0, isSymbol(",", at: index), index + 2 < end { starts.append(index + 1) }
    }
    return starts
  }
}
