/// Where a font's bytes come from. Parsers ask only for the parts that they need.
package protocol ByteSource {
  var count: Int { get }

  /// Exactly `count` bytes; `truncated` if they lie past the end.
  func part(at offset: Int, count: Int) throws(ParseError) -> Bytes
}

extension Bytes: ByteSource {}
