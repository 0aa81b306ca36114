extension Unicode.Scalar {
  /// Control characters, line breaks and the marks that reorder the text after them.
  package var isControlling: Bool {
    switch value {
    case 0..<0x20, 0x7F..<0xA0, 0x2028...0x202E, 0x2066...0x2069: true
    default: false
    }
  }
}

extension String {
  package var isPrintableASCII: Bool { withBytes { !$0.hasControlOrNonASCII } }

  /// With whatever could drive a terminal, or break a line, spelled out as `\u{1B}`.
  package var printable: String {
    guard !isPrintableASCII else { return self }
    return escaping { $0.isControlling ? $0.swiftEscape : nil }
  }

  /// Works on scalars: to `Character`, a quote with a combining mark after it is no quote.
  package func escaping(_ replacement: (Unicode.Scalar) -> String?) -> String {
    var result = ""
    for scalar in unicodeScalars {
      if let text = replacement(scalar) {
        result += text
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}

extension Unicode.Scalar {
  package var swiftEscape: String { "\\u{\(String(value, radix: 16, uppercase: true))}" }
}

extension String {
  /// As text or an attribute's value in HTML and XML. XML can't hold control characters at all.
  package var escapedForMarkup: String {
    escaping { scalar in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\"": "&quot;"
      case "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"
      default: scalar.isControlling ? "\u{FFFD}" : nil
      }
    }
  }
}
