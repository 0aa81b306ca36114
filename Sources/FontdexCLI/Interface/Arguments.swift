import Fontdex
import FontdexFormats
import FontdexSupport

/// A command line, checked against a command's options.
struct Arguments {
  private(set) var operands: [String] = []
  private var given: [(name: OptionName, value: String)] = []

  init(_ words: [String], for command: Command) throws {
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      guard word.utf8.first == UInt8(ascii: "-"), let second = word.utf8.dropFirst().first else {
        operands.append(word)
        continue
      }
      let equals = word.utf8.firstIndex(of: UInt8(ascii: "=")) ?? word.endIndex
      let typed = String(Substring(word.utf8[..<equals]))
      var value =
        equals == word.endIndex ? nil : String(Substring(word.utf8[equals...].dropFirst()))
      guard
        let option = command.options.first(where: {
          $0.name.rawValue == typed || typed == "-o" && $0.name == .output
        })
      else {
        if command.name == "match", second != UInt8(ascii: "-"), word.count > 2 {
          let others = words.filter { $0 != word }.map { $0.shellWord + " " }.joined()
          throw UsageError(
            "a list that begins with - must come last, after --; type: fontdex match \(others)-- \(word.shellWord)"
          )
        }
        if word == "-0" {
          throw UsageError(#"unknown option '-0'; for xargs -0, type: --format '{path}\0'"#)
        }
        throw UsageError(
          unknown: "option", typed, choices: command.options.map(\.name.rawValue) + ["--help"],
          listsChoices: false)
      }
      let name = option.name
      if let placeholder = option.value {
        // A forgotten value must not swallow the next option.
        if value == nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
        guard value != nil else {
          throw UsageError("\(name) needs a value: \(name) \(placeholder)")
        }
        guard option.repeats || self[name] == nil else {
          throw UsageError("\(name) is given twice")
        }
      } else if value != nil {
        throw UsageError("\(name) takes no value")
      }
      given.append((name, value ?? ""))
    }
    takePathsAsSources(for: command)

    if operands.count < command.operands.count.lowerBound {
      throw UsageError("\(command.name) needs \(command.operands.usage)")
    }
    if operands.count > command.operands.count.upperBound {
      throw UsageError("unexpected argument '\(operands[command.operands.count.upperBound])'")
    }
  }

  /// An operand that exists means `--from` if it looks like a path, or if the command has no other use for it.
  /// One that begins as only a path does means `--from` too, so that a mistyped path is an error.
  private mutating func takePathsAsSources(for command: Command) {
    if case .paths = command.operands.completion { return }
    guard !operands.isEmpty, command.options.contains(where: { $0.name == .from }) else { return }
    var kept: [String] = []
    for operand in operands {
      let mayBePath =
        operand.looksLikePath || operand == "." || operand == ".." || command.operands.prefersPaths
        || kept.count >= command.operands.count.upperBound
      let isPath = ["/", "./", "../"].contains(where: operand.hasPrefix)
      if isPath || mayBePath && FileStatus(path: operand) != nil {
        given.append((.from, operand))
      } else {
        kept.append(operand)
      }
    }
    operands = kept
  }

  /// For each filter that is given: its words as they were typed, and the query that the others make.
  var relaxedQueries: [(filter: String, query: FontQuery)] {
    Option.filters.filter { has($0.name) && !has(.textFile) }.compactMap { option in
      var others = self
      others.given.removeAll { $0.name == option.name }
      let words = values(option.name).map {
        option.value == nil ? "\(option.name)" : "\(option.name) \($0.shellWord)"
      }
      return (try? others.filters()).map { (words.joined(by: " "), $0) }
    }
  }

  subscript(name: OptionName) -> String? { given.first { $0.name == name }?.value }

  func has(_ name: OptionName) -> Bool { self[name] != nil }

  func values(_ name: OptionName) -> [String] { given.filter { $0.name == name }.map(\.value) }

  /// The values of an option that may repeat, or take a list with commas.
  func list(_ name: OptionName) throws -> [String] {
    try values(name).flatMap { value in
      let items = CSS.split(value, at: ",").compactMap(\.unquoted.nonEmpty)
      guard !items.isEmpty else { throw UsageError("\(name) needs a value") }
      return items
    }
  }

  func positiveInteger(_ name: OptionName) throws -> Int? {
    guard let text = self[name] else { return nil }
    guard let number = Int(text), number > 0 else {
      throw UsageError("\(name) takes a whole number above 0, not '\(text)'")
    }
    return number
  }

  /// Fails if more than one of these options is given.
  func checkExclusive(_ names: OptionName...) throws {
    let present = names.filter(has)
    if present.count > 1 {
      throw UsageError("\(present[0]) and \(present[1]) can't be used together")
    }
  }

  /// The choice that a text names, in any letter case.
  static func choose(_ what: String, _ text: String, from choices: [String]) throws -> String {
    guard let choice = choices.first(where: { FoldedName($0) == FoldedName(text) }) else {
      throw UsageError(unknown: what, text, choices: choices)
    }
    return choice
  }
}

extension String {
  /// As it has to be typed into a shell.
  var shellWord: String {
    let isPlain =
      !isEmpty
      && utf8.allSatisfy { ($0 | 32).isLowercase || $0.isDigit || "-_./".utf8.contains($0) }
    return isPlain ? self : shellQuoted
  }

  var shellQuoted: String { "'" + escaping { $0 == "'" ? #"'\''"# : nil } + "'" }
}
