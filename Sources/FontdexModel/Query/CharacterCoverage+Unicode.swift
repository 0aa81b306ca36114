import FontdexSupport
import Foundation

extension CharacterCoverage {
  /// Reads a list of code points, ranges and Unicode's blocks, such as `U+20B9, U+0400-04FF, Box Drawing`.
  ///
  /// A range or a block stands for those of its codes that are assigned and need a glyph.
  public init(unicode list: String) throws {
    var codes = CodeRanges()
    let items = list.split(separator: ",").compactMap { String($0).trimmed }
    var stated = CodeRanges()
    for item in items {
      let spans = item.split(whereSeparator: \.isWhitespace).map(Self.range(spelledAs:))
      for range in spans.contains(nil) ? [try Self.block(named: item)] : spans.compactMap({ $0 }) {
        if range.count == 1 { codes.add(range.lowerBound, through: range.upperBound) }
        stated.add(range.lowerBound, through: range.upperBound)
      }
    }
    for code in stated.ranges().joined() {
      guard let scalar = Unicode.Scalar(code), scalar.properties.generalCategory != .unassigned,
        ClusterRequirement.needsGlyph(scalar)
      else { continue }
      codes.add(Int(code), through: Int(code))
    }
    self.init(ranges: codes.ranges())
    guard !ranges.isEmpty else {
      throw FontdexError(.invalidArgument, "'\(list)' has no character that a font would draw")
    }
  }

  /// Takes CSS's forms, such as `U+41-5A` and `U+4??`, with or without the `U+`.
  package static func range(spelledAs text: Substring) -> ClosedRange<Int>? {
    let ends = text.lowercased().replacingOccurrences(of: "..", with: "-")
      .split(separator: "-", omittingEmptySubsequences: false)
      .map { String($0.hasPrefix("u+") || $0.hasPrefix("0x") ? $0.dropFirst(2) : $0) }
    func code(_ digits: String, wildcard: String) -> Int? {
      digits.allSatisfy { $0.isHexDigit || $0 == "?" }
        ? Int(digits.replacingOccurrences(of: "?", with: wildcard), radix: 16) : nil
    }
    guard ends.count <= 2, let low = code(ends[0], wildcard: "0"),
      let high = code(ends[ends.count - 1], wildcard: "f"), low <= high, high <= 0x10FFFF
    else { return nil }
    return low...high
  }

  /// Foundation's regular expressions know the blocks, and each begins at a multiple of 16.
  private static func block(named name: String) throws -> ClosedRange<Int> {
    let starts = stride(from: 0, through: 0x10FFFF, by: 16).compactMap(Unicode.Scalar.init)
    let text = String(String.UnicodeScalarView(starts))
    guard
      let found = text.range(of: "\\p{Block=\(name.alphanumerics)}+", options: .regularExpression),
      case let members = text.unicodeScalars[found], let first = members.first,
      let last = members.last
    else {
      throw FontdexError(
        .invalidArgument,
        "'\(name)' is no code point, range or block of Unicode; use a form such as U+20B9, U+0400-04FF or Box Drawing"
      )
    }
    return Int(first.value)...Int(last.value) + 15
  }
}
