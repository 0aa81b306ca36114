import Fontdex
import FontdexSupport

enum ExitStatus: Int32 {
  case done = 0
  /// Nothing was found, or problems were.
  case negative = 1
  case error = 2
}

/// The command line makes no sense.
struct UsageError: Error {
  let message: String
  var command: String?

  init(_ message: String) { self.message = message }

  /// Names the nearest choice, or else all of them.
  init(unknown what: String, _ typed: String, choices: [String], listsChoices: Bool = true) {
    let advice =
      Spelling.nearest(to: typed, among: choices, limit: 1).first.map { "; did you mean \($0)?" }
      ?? (listsChoices ? "; choose from \(choices.joined(separator: ", "))" : "")
    message = "unknown \(what) '\(typed)'\(advice)"
  }
}

/// One entry of the table that drives parsing, help, completions and the manual page.
struct Command {
  static let version: String = "2.0.0"

  /// What may follow the command, besides options.
  struct Operands {
    var usage: String = ""
    var count: ClosedRange<Int> = 0...0
    var completion: Option.Completion = .nothing
    /// Whether a plain word that names a file or folder means that path.
    var prefersPaths: Bool = false
  }

  let name: String
  let summary: String
  var operands: Operands = Operands()
  var details: String = ""
  var options: [Option] = []
  var examples: [String] = []
  let run: (Arguments) throws -> ExitStatus

  static var all: [Command] {
    [
      .index, .status, .query, .families, .inspect, .match, .similar, .needs, .extract, .duplicates,
      .diff, .audit,
      .check,
      .generate,
      .scale, .picker,
      .completions, .help,
    ]
  }

  static func named(_ name: String) throws -> Command {
    let commands = all
    guard let command = commands.first(where: { $0.name == name }) else {
      throw UsageError(unknown: "command", name, choices: commands.map(\.name))
    }
    return command
  }

  static func dispatch(_ words: [String]) throws -> ExitStatus {
    guard let first = words.first else {
      Terminal.note(lines: Help.overview)
      return .error
    }
    switch first {
    case "--help", "-h": try Terminal.print(lines: Help.overview)
    case "--version", "-V": try Terminal.print(lines: ["fontdex \(version)"])
    case _ where first.hasPrefix("-"):
      let near = Spelling.nearest(to: first, among: ["--help", "--version"], limit: 1).first
      throw UsageError(
        near.map { "unknown option '\(first)'; did you mean \($0)?" }
          ?? "the command must come before '\(first)', as in: fontdex query \(first) ...")
    default:
      if let command = all.first(where: { $0.name == first }) {
        return try command.run(on: Array(words.dropFirst()))
      }
      let others = [
        "list": "query", "ls": "query", "search": "query", "find": "query", "info": "inspect",
        "show": "inspect", "scan": "index", "add": "index",
      ]
      if let meant = others[first] {
        throw UsageError(
          "there is no command '\(first)'; type: \((["fontdex", meant] + words.dropFirst().map(\.shellWord)).joined(by: " "))"
        )
      }
      // Any other word is a font to look for, or a file to show, unless it is a slip for a command.
      let isSlip = all.contains {
        Spelling.distance(
          FoldedName(first).bytes, Array($0.name.utf8), atMost: $0.name.count > 6 ? 2 : 1) != nil
      }
      if isSlip { _ = try named(first) }
      return try
        (first.looksLikePath && FileStatus(path: first)?.isFolder != true ? inspect : query).run(
          on: words)
    }
    return .done
  }

  private func run(on words: [String]) throws -> ExitStatus {
    if words.prefix(while: { $0 != "--" }).contains(where: { $0 == "--help" || $0 == "-h" }) {
      try Terminal.print(lines: Help.page(for: self))
      return .done
    }
    do {
      return try run(try Arguments(words, for: self))
    } catch var error as UsageError {
      error.command = name
      throw error
    }
  }
}
