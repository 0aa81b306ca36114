import FontdexFormats

/// Code that gives a string, as far as it is made of literals and names.
struct NameExpression: Sendable {
  /// A name such as `Fonts.title` or `weight.rawValue`, and where it stands.
  struct Reference: Hashable, Sendable {
    let path: [String]
    let file: String
    let type: String
    /// Where the member that it stands in is declared, and where it stands itself.
    let memberOffset: Int32
    let offset: Int32
    /// The enum's case that it is a call with, as in `name(for: .title)`.
    var caseName: String?
  }

  enum Piece: Sendable {
    case text(String, SourceLocation)
    case reference(Reference)
    case unknown
  }

  /// The branches of `a ? b : c` and `a ?? b`. Each is some pieces end to end.
  private(set) var branches: [[Piece]] = [[]]
  /// For each branch that is taken only while a flag such as `Config.usesProFonts` is on, that flag.
  private(set) var flags: [Int: Reference] = [:]
  /// The cases of the switch whose result it is.
  var caseNames: [String] = []
  /// The index of the first token after it.
  private(set) var end: Int

  init(_ piece: Piece) {
    branches = [[piece]]
    end = 0
  }

  /// Reads up to a comma, a closing bracket, or the end of the statement.
  init(at start: Int, in code: TokenWindow, scope: CodeScope, file: TextFile) {
    end = start
    var expectsTerm = true
    var openConditions = 0
    while end < start + 80, !code[end].isNothing {
      let token = code[end]
      if token.isSymbol("?"), token.followsSpace {
        if code.isSymbol("?", at: end + 1) {
          branches.append([])
          end += 1
        } else {
          // What came before was the condition.
          if let condition = branches.last, condition.count == 1,
            case .reference(let flag) = condition[0],
            flag.path.count > 1, flag.path[0].first?.isUppercase == true
          {
            flags[branches.count - 1] = flag
          }
          branches[branches.count - 1] = []
          openConditions += 1
        }
        expectsTerm = true
      } else if token.isSymbol(":"), openConditions > 0 {
        branches.append([])
        openConditions -= 1
        expectsTerm = true
      } else if token.isSymbol("+") {
        expectsTerm = true
      } else if token.isSymbol(",") || token.isSymbol(";") || token.isSymbol(":")
        || token.isSymbol("{")
        || token.nesting < 0 || !expectsTerm && token.startsLine
      {
        return
      } else if code.isWord("as", at: end) {
        end += 1
      } else if code.isWord("CFSTR", at: end), code[end + 2].isPlainString,
        code.isSymbol(")", at: end + 3)
      {
        end += 2
        branches[branches.count - 1] += readTerm(in: code, scope: scope, file: file)
        expectsTerm = false
      } else if token.kind == .word, !expectsTerm {
        return
      } else if token.kind != .symbol {
        branches[branches.count - 1] += readTerm(in: code, scope: scope, file: file)
        expectsTerm = false
        continue
      } else if token.isSymbol("("),
        code.isWord("__bridge", at: end + 1) || code.isWord("CFStringRef", at: end + 1)
      {
        end = code.end(ofGroupAt: end) ?? start + 80
        continue
      } else if !token.isSymbol("@"), !token.isSymbol("$") {
        branches[branches.count - 1].append(.unknown)
        expectsTerm = token.nesting == 0
        if token.nesting > 0 { end = (code.end(ofGroupAt: end) ?? start + 80) - 1 }
      }
      end += 1
    }
  }

  private mutating func readTerm(in code: TokenWindow, scope: CodeScope, file: TextFile)
    -> [Piece]
  {
    guard code[end].kind == .string else {
      return [readReference(in: code, scope: scope, file: file)]
    }
    var pieces: [Piece] = []
    while code[end].kind == .string {
      let token = code[end]
      end += 1
      if token.isMultiline {
        pieces.append(.unknown)
      } else if !token.range.isEmpty || token.isPlainString {
        pieces.append(.text(code.text(of: token), file.location(at: Int(token.start))))
      }
      guard token.opensHole else { break }
      guard let after = code.end(ofGroupAt: end) else { return pieces + [.unknown] }
      end += code.isSymbol("$", at: end + 1) ? 2 : 1
      let hole =
        code[end].kind == .word ? readReference(in: code, scope: scope, file: file) : .unknown
      pieces.append(end == after - 1 ? hole : .unknown)
      end = after
    }
    return pieces
  }

  /// Passes over the arguments of calls, so that `style.name(for: x)` is `style.name`.
  private mutating func readReference(
    in code: TokenWindow, scope: CodeScope, file: TextFile
  ) -> Piece {
    let offset = code[end].start
    var path: [String] = []
    var isPlain = true
    var caseName: String?
    while let word = code.word(at: end) {
      path.append(word)
      end += 1
      let dot = code.isSymbol(":", at: end + 2) ? end + 3 : end + 1
      let hasCase =
        code.isSymbol("(", at: end) && code.isSymbol(".", at: dot)
        && code.isSymbol(")", at: dot + 2)
      caseName = hasCase ? code.word(at: dot + 1) : nil
      while !code[end].followsSpace,
        code[end].nesting > 0 || code.isSymbol("?", at: end) || code.isSymbol("!", at: end)
      {
        if code.isSymbol("[", at: end) { isPlain = false }
        guard let after = code[end].nesting > 0 ? code.end(ofGroupAt: end) : end + 1 else {
          return .unknown
        }
        end = after
      }
      guard code.isSymbol(".", at: end) else { break }
      end += 1
    }
    guard isPlain, path.count <= 8 else { return .unknown }
    return .reference(
      Reference(
        path: path, file: file.path, type: code.text(of: scope.type),
        memberOffset: scope.member.start, offset: offset, caseName: caseName))
  }
}
