import FontdexFormats

/// Follows which type, member and call each token of a file stands in.
struct CodeScope {
  typealias Token = SwiftTokens.Token

  private static var nestingLimit: Int { 200 }

  private var depth: Int = 0
  private var types: [(name: Token, depth: Int)] = []
  private var pendingType: Token?
  /// The word before each open parenthesis or square bracket, and the depth of braces there.
  private var calls: [(callee: Token, depth: Int)] = []
  private var overflowCount: Int = 0

  /// The name of the type's member, or of the global, that is being declared.
  private(set) var member: Token = Token.none
  /// The name after the last `let`, `var`, `case` or `func`, at any depth.
  private(set) var declared: Token = Token.none
  /// Set just at the keyword that declares a type or an extension.
  private(set) var newType: Token?

  var type: Token { types.last?.name ?? Token.none }
  /// Whether this is the body of a type, or the top of the file.
  var isAmongMembers: Bool { depth == types.last?.depth ?? 0 && calls.last?.depth != depth }
  var callee: Token { calls.last.flatMap { $0.depth == depth ? $0.callee : nil } ?? Token.none }

  @inline(__always)
  mutating func step(over token: Token, in code: TokenWindow) {
    newType = nil
    switch token.first {
    case UInt8(ascii: "{"):
      depth &+= 1
      if let name = pendingType.take(), types.count < Self.nestingLimit {
        types.append((name, depth))
      }
    case UInt8(ascii: "}"):
      if types.last?.depth == depth { types.removeLast() }
      while calls.last?.depth == depth { calls.removeLast() }
      depth = max(depth &- 1, 0)
    case UInt8(ascii: "("), UInt8(ascii: "["):
      let before = code[code.position &- 1]
      if calls.count == Self.nestingLimit {
        overflowCount += 1
      } else {
        calls.append((before.kind == .word && !token.followsSpace ? before : Token.none, depth))
      }
    case UInt8(ascii: ")"), UInt8(ascii: "]"):
      if overflowCount > 0 {
        overflowCount -= 1
      } else if calls.last?.depth == depth {
        calls.removeLast()
      }
    case UInt8(ascii: "a"), UInt8(ascii: "c"), UInt8(ascii: "e"), UInt8(ascii: "f"),
      UInt8(ascii: "i"),
      UInt8(ascii: "l"), UInt8(ascii: "s"), UInt8(ascii: "v"):
      if token.end &- token.start <= 9 { readKeyword(in: code) }
    default: break
    }
  }

  private mutating func readKeyword(in code: TokenWindow) {
    let index = code.position
    guard !code.isSymbol(".", at: index - 1) else { return }
    var name = index + (code.isSymbol("`", at: index + 1) ? 2 : 1)
    guard code[name].kind == .word else {
      if code.isWord("init", at: index), isAmongMembers { member = code[index] }
      return
    }
    if code.isWord("let", at: index) || code.isWord("var", at: index)
      || code.isWord("func", at: index)
      || code.isWord("case", at: index)
    {
      declared = code[name]
      if isAmongMembers { member = declared }
    } else if code.isWord("enum", at: index) || code.isWord("struct", at: index)
      || code.isWord("class", at: index)
      || code.isWord("extension", at: index) || code.isWord("actor", at: index)
    {
      guard !code.isWord("func", at: name), !code.isWord("var", at: name),
        !code.isSymbol("@", at: index - 1)
      else { return }
      while code.isSymbol(".", at: name + 1), code[name + 2].kind == .word { name += 2 }
      pendingType = code[name]
      newType = pendingType
    }
  }
}
