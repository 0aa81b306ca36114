import Fontdex
import FontdexSupport

enum Help {
  static let summary: String = "index font files and search them"

  static let notes: [(title: String, lines: [String])] = [
    (
      "Exit status",
      [
        "0  done",
        "1  nothing found, or problems found by check, audit, diff, duplicates or --strict",
        "2  error",
      ]
    ),
    (
      "Environment",
      [
        "FONTDEX_INDEX   the default index; else XDG_STATE_HOME/fontdex/index.json",
        "NO_COLOR        turns colour off",
      ]
    ),
  ]

  static var overview: [String] {
    var lines = ["fontdex: \(summary)", "", "Usage: fontdex COMMAND [OPTIONS]", "", "Commands:"]
    lines += columns(Command.all.map { ($0.name, $0.summary) })
    lines += [
      "", "Examples:", "  fontdex garamond --bold", "  fontdex audit ~/Fonts",
      "  fontdex index --system ~/Fonts",
    ]
    for note in notes { lines += ["", "\(note.title):"] + note.lines.map { "  \($0)" } }
    return lines + [
      "", "'fontdex COMMAND --help' describes a command; --version prints the version.",
    ]
  }

  static func page(for command: Command) -> [String] {
    var lines = ["Usage: \(usage(of: command))", "", "\(command.summary)."]
    if !command.details.isEmpty {
      lines += [""] + command.details.wrapped(to: 80)
    }
    lines += ["", "Examples:"] + command.examples.map { "  fontdex \($0)" }
    // A command's own options come before the filters that it shares.
    let filters = Option.filters.map(\.name)
    let common = command.options.filter { !$0.isRare }
    let ordered =
      common.filter { !filters.contains($0.name) } + common.filter { filters.contains($0.name) }
    lines +=
      ["", "Options:"]
      + columns(ordered.map { ($0.usage, help(for: $0)) } + [("-h, --help", "Show this help")])
    guard let rare = command.options.filter(\.isRare).nonEmpty else { return lines }
    return lines + ["", "More options:"] + columns(rare.map { ($0.usage, help(for: $0)) })
  }

  /// The same text, as a manual page in roff.
  static var manual: [String] {
    func escaped(_ text: String) -> String {
      "\\&" + text.map { ["\\": "\\e", "-": "\\-", "'": "\\(aq"][$0] ?? String($0) }.joined()
    }
    var lines = [
      ".TH FONTDEX 1 \"\" \"fontdex \(Command.version)\"", ".SH NAME", "fontdex \\- \(summary)",
    ]
    lines += [".SH SYNOPSIS", "fontdex COMMAND [OPTIONS]", ".SH COMMANDS"]
    for command in Command.all {
      lines += [".SS \(escaped(usage(of: command)))", escaped("\(command.summary).")]
      lines += command.details.split(separator: "\n").map { escaped(String($0)) }
      for option in command.options {
        lines += [".TP", ".B \(escaped(option.usage))", escaped(help(for: option))]
      }
      lines += [".PP", "Examples:"]
      lines += [".PP", ".EX"] + command.examples.map { escaped("fontdex \($0)") } + [".EE"]
    }
    for note in notes {
      lines += [".SH \(note.title.uppercased())", ".nf"] + note.lines.map(escaped) + [".fi"]
    }
    return lines
  }

  private static func usage(of command: Command) -> String {
    ["fontdex", command.name, command.operands.usage, command.options.isEmpty ? "" : "[OPTIONS]"]
      .filter { !$0.isEmpty }.joined(separator: " ")
  }

  private static func help(for option: Option) -> String {
    option.repeats ? "\(option.help); may repeat" : option.help
  }

  private static func columns(_ rows: [(String, String)]) -> [String] {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.flatMap { name, text in
      text.wrapped(to: 76 - width).enumerated().map { number, line in
        "  " + (number == 0 ? name : "")
          + String(repeating: " ", count: width + 2 - (number == 0 ? name.count : 0)) + line
      }
    }
  }
}

extension Command {
  static var help: Command {
    Command(
      name: "help", summary: "Describe a command",
      operands: Operands(
        usage: "[COMMAND]", count: 0...1, completion: .choices { all.map(\.name) }),
      options: [Option(flag: .man, "Print the manual page, in roff")],
      examples: ["help query", "help --man | man -l -"]
    ) { arguments in
      let page = try arguments.operands.first.map { Help.page(for: try named($0)) } ?? Help.overview
      try Terminal.print(lines: arguments.has(.man) ? Help.manual : page)
      return .done
    }
  }
}
