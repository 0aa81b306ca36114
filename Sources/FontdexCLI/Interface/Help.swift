import Fontdex
import FontdexSupport

enum Help {
  static let summary: String = "index font files and search them"

  private static let description: String = """
    fontdex reads the names, styles and characters of TTF, OTF, TTC, WOFF, WOFF2 and dfont files, keeps them in a JSON \
    index, and searches that. A command takes its fonts from a folder that --from names, from an index that --index names, \
    or else from the default index, which starts with the system's fonts and follows them as they change.
    """

  private static let files: [(String, String)] = [
    (
      "~/.local/state/fontdex/index.json",
      "The default index; on macOS, under Application Support. Deleting it starts afresh"
    ),
    (
      "~/.cache/fontdex",
      "What similar has measured, and the picker's page. It can be deleted at any time"
    ),
    (".fontdex.json", "A project's settings, for check, audit and generate swift"),
    (
      "/etc/fonts/fonts.conf", "fontconfig's settings, which name some of the system's font folders"
    ),
  ]

  static let notes: [(title: String, lines: [String])] = [
    (
      "Exit status",
      [
        "0  done",
        "1  nothing found, or problems found, as by check, audit, diff or needs",
        "2  error",
      ]
    ),
    (
      "Environment",
      [
        "FONTDEX_INDEX   the default index; else XDG_STATE_HOME/fontdex/index.json",
        "XDG_CACHE_HOME  the folder for caches; else ~/.cache",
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
    let (own, shared, filters) = groups(of: command)
    lines +=
      ["", "Options:"]
      + columns(
        (own + shared).map { ($0.usage, help(for: $0)) } + [("-h, --help", "Show this help")])
    guard !filters.isEmpty else { return lines }
    guard command.name != "query" else {
      return lines + ["", "Filters:"] + columns(filters.map { ($0.usage, help(for: $0)) })
    }
    return lines + ["", "Filters, which 'fontdex query --help' explains:"]
      + filters.map(\.name.rawValue).joined(by: " ").wrapped(to: 78).map { "  \($0)" }
  }

  /// A command may give a shared option's name a meaning of its own.
  private static func groups(of command: Command) -> (
    own: [Option], shared: [Option], filters: [Option]
  ) {
    func taken(from options: [Option]) -> [Option] {
      command.options.filter { own in
        options.contains { $0.name == own.name && $0.help == own.help }
      }
    }
    let (shared, filters) = (
      taken(from: Option.sources + Option.outputForms), taken(from: Option.filters)
    )
    return (
      command.options.filter { own in !(shared + filters).contains { $0.name == own.name } },
      shared, filters
    )
  }

  /// The same text, as a manual page in roff.
  static var manual: [String] {
    func escaped(_ text: String) -> String {
      "\\&" + text.map { ["\\": "\\e", "-": "\\-", "'": "\\(aq"][$0] ?? String($0) }.joined()
    }
    var lines = [
      ".TH FONTDEX 1 \"\" \"fontdex \(Command.version)\"", ".SH NAME", "fontdex \\- \(summary)",
    ]
    func entries(_ rows: [(String, String)]) -> [String] {
      rows.flatMap { [".TP", ".B \(escaped($0))", escaped($1)] }
    }
    lines += [
      ".SH SYNOPSIS", "fontdex COMMAND [OPTIONS]", ".SH DESCRIPTION", escaped(description),
      ".SH COMMANDS",
    ]
    for command in Command.all {
      lines += [".SS \(escaped(usage(of: command)))", escaped("\(command.summary).")]
      lines += command.details.split(separator: "\n").map { escaped(String($0)) }
      let (own, shared, filters) = groups(of: command)
      lines += entries((own + shared).map { ($0.usage, help(for: $0)) })
      if !filters.isEmpty { lines += [".PP", "It also takes the FILTERS below."] }
      lines += [".PP", "Examples:"]
      lines += [".PP", ".EX"] + command.examples.map { escaped("fontdex \($0)") } + [".EE"]
    }
    lines +=
      [".SH FILTERS"] + entries(Option.filters.map { ($0.usage, help(for: $0)) }) + [".SH FILES"]
      + entries(files)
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
