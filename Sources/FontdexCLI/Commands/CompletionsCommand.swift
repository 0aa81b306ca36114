import Foundation

extension Command {
  static var completions: Command {
    let shells = ["bash", "zsh", "fish"]
    return Command(
      name: "completions", summary: "Print a shell's completion script",
      operands: Operands(usage: "bash|zsh|fish", count: 1...1, completion: .choices { shells }),
      examples: [
        "completions bash > ~/.local/share/bash-completion/completions/fontdex",
        "completions zsh > ~/.zfunc/_fontdex",
        "completions fish > ~/.config/fish/completions/fontdex.fish",
      ]
    ) { arguments in
      switch try Arguments.choose("shell", arguments.operands[0], from: shells) {
      case "bash": try Terminal.print(lines: Completions.bash)
      case "zsh": try Terminal.print(lines: Completions.zsh)
      default: try Terminal.print(lines: Completions.fish)
      }
      return .done
    }
  }
}

/// Names that come from fonts reach the shells only as data, and are never evaluated.
private enum Completions {
  /// macOS ships bash 3.2, so the script needs nothing newer.
  static var bash: [String] {
    func action(_ completion: Option.Completion) -> String {
      switch completion {
      case .nothing: ":"
      case .paths: "_fontdex_paths"
      case .choices(let choices): "_fontdex_words \(choices().joined(separator: " ").shellQuoted)"
      case .listed(let words): "_fontdex_listed \(quotedWords(words))"
      }
    }
    var lines = [
      "# shellcheck shell=bash",
      "_fontdex_words() {",
      "  local word",
      #"  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "$1" -- "$current")"#,
      "}",
      "_fontdex_quote() {",
      "  local text=$name place quoted",
      #"  printf -v name '%q' "$text""#,
      #"  if [[ $name != \$\'* ]]; then return; fi"#,
      // Bash 3.2 spells letters beyond ASCII in octal, which wouldn't match what was typed.
      "  name=",
      "  for ((place = 0; place < ${#text}; place++)); do",
      #"    printf -v quoted '%q' "${text:place:1}""#,
      #"    if [[ $quoted == \$\'\\[23]* ]]; then quoted=${text:place:1}; fi"#,
      "    name+=$quoted",
      "  done",
      "}",
      "_fontdex_listed() {",
      "  local name",
      "  while IFS= read -r name; do",
      // Inside quotes a name goes in as it is, so only a harmless one is offered there.
      #"    if [[ $current != [\"\']* ]]; then _fontdex_quote"#,
      #"    elif [[ $name == *[\"\'\$\`\\!]* ]]; then continue; fi"#,
      #"    if [[ $name == "${current#[\"\']}"* ]]; then COMPREPLY+=("$name"); fi"#,
      #"  done < <(fontdex "$@" 2>/dev/null)"#,
      "}",
      "_fontdex() {",
      "  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}",
      "  COMPREPLY=()",
      // Bash 4 and later split `--option=value` into three words. Bash 3.2 leaves it whole.
      "  if [[ $current == = ]]; then current=; fi",
      "  if [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi",
      "  if [[ $current == --*=* ]]; then previous=${current%%=*} current=${current#*=}; fi",
      "  if ((COMP_CWORD == 1)); then",
      "    \(action(.choices { Command.all.map(\.name) + ["--help", "--version"] }))",
      "    return",
      "  fi",
      #"  case "${COMP_WORDS[1]} $previous $current" in"#,
    ]
    for command in Command.all {
      for option in command.options where option.value != nil {
        lines.append("    '\(command.name) \(option.name) '*) \(action(option.completion)) ;;")
      }
      let names = command.options.map(\.name.rawValue) + ["--help"]
      lines.append("    '\(command.name) '*' -'*) \(action(.choices { names })) ;;")
      lines.append("    '\(command.name) '*) \(action(command.operands.completion)) ;;")
    }
    return lines + [
      "  esac",
      "}",
      "if [[ $(type -t compopt) == builtin ]]; then",
      "  _fontdex_paths() { compopt -o default 2>/dev/null; }",
      "  complete -F _fontdex fontdex",
      "else",
      // Without `compopt`, bash can only be told to offer paths whenever nothing else is offered.
      "  _fontdex_paths() { :; }",
      "  complete -o default -F _fontdex fontdex",
      "fi",
    ]
  }

  static var zsh: [String] {
    func action(_ completion: Option.Completion) -> String {
      switch completion {
      case .nothing: " "
      case .paths: "_files"
      case .choices(let choices): "(\(choices().joined(separator: " ")))"
      case .listed(let words): "{_fontdex_listed \(quotedWords(words))}"
      }
    }
    var lines = [
      "#compdef fontdex",
      #"_fontdex_listed() { compadd -- "${(@f)$(fontdex "$@" 2>/dev/null)}" }"#,
      "_fontdex() {",
      "  local -a subcommands=(",
    ]
    lines += Command.all.map { "    \("\($0.name):\($0.summary)".shellQuoted)" }
    lines += [
      "  )", "  if (( CURRENT == 2 )); then _describe command subcommands; return; fi",
      "  shift words; (( CURRENT-- ))", "  case $words[1] in",
    ]
    for command in Command.all {
      lines.append("    \(command.name)) _arguments '--help[Show help]' \\")
      for option in command.options {
        let value = option.value.map { ":\($0):\(action(option.completion))" } ?? ""
        let name = (option.repeats ? "*" : "") + option.name.rawValue + (value.isEmpty ? "" : "=")
        lines.append("      \("\(name)[\(option.help)]\(value)".shellQuoted) \\")
      }
      lines.append("      \("*:argument:\(action(command.operands.completion))".shellQuoted) ;;")
    }
    return lines + [
      "  esac", "}",
      #"if [[ $funcstack[1] == _fontdex ]]; then _fontdex "$@"; else compdef _fontdex fontdex; fi"#,
    ]
  }

  static var fish: [String] {
    func action(_ completion: Option.Completion) -> String {
      switch completion {
      case .nothing: "-f"
      case .paths: "-F"
      case .choices(let choices): "-f -a \(choices().joined(separator: " ").shellQuoted)"
      case .listed(let words): "-f -a \("(fontdex \(quotedWords(words)) 2>/dev/null)".shellQuoted)"
      }
    }
    var lines = ["complete -c fontdex -f"]
    for command in Command.all {
      let start = "complete -c fontdex -n '__fish_seen_subcommand_from \(command.name)'"
      lines.append(
        "complete -c fontdex -n __fish_use_subcommand -a \(command.name) -d \(command.summary.shellQuoted)"
      )
      lines.append("\(start) \(action(command.operands.completion))")
      for option in command.options {
        let value = option.value == nil ? "" : " -r \(action(option.completion))"
        lines.append(
          "\(start) -l \(option.name.rawValue.dropFirst(2))\(value) -d \(option.help.shellQuoted)")
      }
    }
    return lines
  }

  private static func quotedWords(_ words: String) -> String {
    words.split(separator: " ").map { "\"\($0)\"" }.joined(separator: " ")
  }
}
