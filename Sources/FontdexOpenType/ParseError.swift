/// Why bytes could not be read as a font.
@usableFromInline package enum ParseError: Error, Equatable {
  /// The first bytes are not those of a font.
  case notAFont
  case truncated
  case damaged(String)
  /// Compressed data can't be decoded, so nothing after it can be trusted.
  case undecodable(String)
  /// The input is past one of `Limit`'s values.
  case overLimit(String)
  /// The system refused a read; the same file may be readable later.
  case unreadable(String)

  package var reason: String {
    switch self {
    case .notAFont: "not an OpenType or TrueType font"
    case .truncated: "damaged: the file is cut short"
    case .damaged(let cause): "damaged: \(cause)"
    case .undecodable(let cause): "damaged: its compressed data can't be decoded: \(cause)"
    case .overLimit(let cause): "over the limit: \(cause)"
    case .unreadable(let cause): cause
    }
  }

  /// Whether the fault lies in the bytes at hand, so that the rest of the file may still be read.
  package var isLocal: Bool {
    switch self {
    case .notAFont, .truncated, .damaged: true
    case .undecodable, .overLimit, .unreadable: false
    }
  }

  /// The same, where any damage names its table.
  func naming(_ tag: Tag) -> ParseError {
    switch self {
    case .truncated: .damaged("its '\(tag.text)' table is cut short")
    case .damaged(let cause) where !cause.hasPrefix("its '"):
      .damaged("its '\(tag.text)' table is faulty: \(cause)")
    default: self
    }
  }
}

/// Runs a parser, and has any damage that it finds name its table.
package func inTable<Value>(_ tag: Tag, _ parse: () throws(ParseError) -> Value) throws(ParseError)
  -> Value
{
  do {
    return try parse()
  } catch {
    throw error.naming(tag)
  }
}
