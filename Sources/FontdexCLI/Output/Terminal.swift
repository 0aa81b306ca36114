import Fontdex
import FontdexSupport
import Foundation

/// Standard output for results, and standard error for all else.
enum Terminal {
  enum Style: String {
    case bold = "1"
    case red = "1;31"
    case yellow = "1;33"
  }

  static func styled(_ text: String, _ style: Style, on descriptor: Int32 = STDOUT_FILENO) -> String
  {
    let wantsColor = Platform.environment("NO_COLOR") == nil && isInteractive(descriptor)
    return wantsColor ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
  }

  static func isInteractive(_ descriptor: Int32) -> Bool {
    isatty(descriptor) != 0 && Platform.environment("TERM") != "dumb"
  }

  /// The bytes must already be safe to show. A reader that has gone away is no error.
  static func print(bytes: [UInt8]) throws { _ = try printWhileRead(bytes) }

  /// Returns whether anyone is still reading.
  static func printWhileRead(_ bytes: [UInt8]) throws -> Bool {
    let code = write(bytes, to: STDOUT_FILENO)
    guard code == 0 || code == EPIPE else {
      throw FontdexError(.unwritable, path: "standard output", String(cString: strerror(code)))
    }
    return code == 0
  }

  static func print(lines: [String]) throws { try print(bytes: bytes(of: lines)) }

  /// Long cells are wrapped on a terminal, and elsewhere to `width` if there is one.
  static func print(sections: [(title: String, rows: [[String]])], width: Int? = nil) throws {
    let width = Platform.terminalWidth(of: STDOUT_FILENO) ?? width
    try print(
      bytes: Array(
        sections.map { Table.section($0.title, $0.rows, width: width) }.joined(separator: [
          UInt8(ascii: "\n")
        ])))
  }

  static func note(_ line: String) { note(lines: [line]) }

  static func note(lines: [String]) { write(bytes(of: lines), to: STDERR_FILENO) }

  static func note(table: Table) { write(table.bytes(), to: STDERR_FILENO) }

  static func remark(_ message: String) { remarks([message]) }

  static func remarks(_ messages: [String]) { note(lines: messages.map { "fontdex: note: \($0)" }) }

  static func warning(_ message: String) { report("warning:", .yellow, message) }

  static func error(_ message: String) { report("error:", .red, message) }

  private static func report(_ label: String, _ style: Style, _ message: String) {
    let line = "fontdex: \(styled(label, style, on: STDERR_FILENO)) \(message.printable)\n"
    write(Array(line.utf8), to: STDERR_FILENO)
  }

  private static func bytes(of lines: [String]) -> [UInt8] {
    lines.flatMap { ($0.printable + "\n").utf8 }
  }

  /// Returns 0, or the error code.
  @discardableResult
  static func write(_ bytes: [UInt8], to descriptor: Int32) -> Int32 {
    do {
      try writeAll(bytes, to: descriptor)
      return 0
    } catch {
      return error.code
    }
  }
}
