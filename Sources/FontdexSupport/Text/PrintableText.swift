extension Unicode.Scalar {
  /// Control characters, line breaks, the marks that reorder the text after them, and the two
  /// codes that XML forbids besides.
  package var isControlling: Bool {
    switch value {
    case 0..<0x20, 0x7F..<0xA0, 0x2028...0x202E, 0x2066...0x2069, 0xFFFE, 0xFFFF: true
    default: false
    }
  }
}

extension String {
  package var isPrintableASCII: Bool { withBytes { !$0.hasControlOrNonASCII } }

  /// Without NULs and surrounding space; `nil` if nothing is left.
  package var trimmed: String? {
    let isClean = withBytes { bytes in
      (0x21...0x7E).contains(bytes.first ?? 0) && (0x21...0x7E).contains(bytes.last ?? 0)
        && !bytes.hasControlOrNonASCII
    }
    if isClean { return self }
    var scalars = Substring(decoding: utf8.filter { $0 != 0 }, as: UTF8.self).unicodeScalars
    while scalars.first?.properties.isWhitespace == true { scalars.removeFirst() }
    while scalars.last?.properties.isWhitespace == true { scalars.removeLast() }
    return scalars.isEmpty ? nil : String(scalars)
  }

  /// With whatever could drive a terminal, or break a line, spelled out as `\u{1B}`.
  package var printable: String {
    guard !isPrintableASCII else { return self }
    return escaping { $0.isControlling ? $0.swiftEscape : nil }
  }

  /// JSON on one line, with escapes for the controls that JSON allows but terminals obey.
  package var escapingControlsInJSON: String {
    guard !isPrintableASCII else { return self }
    return escaping { scalar in
      scalar.isControlling ? "\\u" + String(0x10000 + scalar.value, radix: 16).dropFirst() : nil
    }
  }

  /// Works on scalars: to `Character`, a quote with a combining mark after it is no quote.
  package func escaping(_ replacement: (Unicode.Scalar) -> String?) -> String {
    guard unicodeScalars.contains(where: { replacement($0) != nil }) else { return self }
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

  /// A file's path as the path of a URL.
  package var percentEncodedPath: String {
    utf8.map { byte in
      let isPlain = byte.lowercased.isLowercase || byte.isDigit || "-._~/".utf8.contains(byte)
      return isPlain
        ? String(Unicode.Scalar(byte))
        : "%" + String(0x100 + Int(byte), radix: 16, uppercase: true).dropFirst()
    }
    .joined()
  }
}

extension Unicode.Scalar {
  package var swiftEscape: String { "\\u{\(String(value, radix: 16, uppercase: true))}" }
  package var characterReference: String { "&#x\(String(value, radix: 16, uppercase: true));" }

  /// Whether XML can't hold it, even as a character reference.
  package var isForbiddenInXML: Bool {
    value < 0x20 && self != "\t" && self != "\n" && self != "\r" || value == 0xFFFE
      || value == 0xFFFF
  }
}

extension String {
  /// As text or an attribute's value in HTML and XML. What XML can't hold is replaced.
  package var escapedForMarkup: String {
    escaping { scalar in
      switch scalar {
      case "&": "&amp;"
      case "<": "&lt;"
      case ">": "&gt;"
      case "\"": "&quot;"
      case _ where scalar.isForbiddenInXML: "\u{FFFD}"
      default: scalar.isControlling ? scalar.characterReference : nil
      }
    }
  }
}
