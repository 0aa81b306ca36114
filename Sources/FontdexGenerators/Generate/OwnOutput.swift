import FontdexFormats
import FontdexSupport

/// Recognizes the files that this release or an earlier one generated, which may be written again.
package enum OwnOutput {
  /// Whether a file is blank, or is generated Swift, CSS, a picker page or a profile.
  package static func includes(fileAt path: String) -> Bool {
    guard let file = try? OpenFile(path), let start = try? file.read(at: 0, count: 1 << 14),
      let end = try? file.read(at: max(file.status.size - 1024, 0), count: 1024)
    else { return false }
    // Pages and profiles may be larger than any source.
    let isPage = start.position(of: "<title>Fonts · fontdex</title>") != nil
    let isProfile = end.position(of: "<key>PayloadIdentifier</key>\n\t<string>fontdex.") != nil
    if isPage && start.first == UInt8(ascii: "<") || isProfile { return true }
    guard let text = try? TextFile(path: path).bytes else { return false }
    return text.allSatisfy { $0 <= 0x20 } || isSwift(text) || isStyleSheet(text)
  }

  /// A tool may have put its own header above ours.
  private static func isSwift(_ text: [UInt8]) -> Bool {
    let mark = Resource.swiftHeader.prefix { $0 != "." }
    return String(decoding: text.prefix(1 << 14), as: UTF8.self).split(whereSeparator: \.isNewline)
      .prefix { $0.first?.isLetter != true }.contains { $0.contains(mark) }
  }

  /// A style sheet that has gained other rules has become someone's own.
  private static func isStyleSheet(_ text: [UInt8]) -> Bool {
    guard String(decoding: text.prefix(1 << 14), as: UTF8.self).contains(CSSGenerator.header) else {
      return false
    }
    var rest = text[...]
    var outsideRules: [UInt8] = []
    var isInRule = false
    while let byte = rest.popFirst() {
      switch Unicode.Scalar(byte) {
      case "/" where rest.first == UInt8(ascii: "*"):
        repeat { rest.removeFirst() } while !rest.isEmpty && !rest.starts(with: "*/".utf8)
        rest = rest.dropFirst(2)
      case "\"", "'":
        while let next = rest.popFirst(), next != byte {
          if next == UInt8(ascii: "\\") { rest = rest.dropFirst() }
        }
      case "{", "}": isInRule = byte == UInt8(ascii: "{")
      default: if !isInRule, byte > 0x20 { outsideRules.append(byte) }
      }
    }
    let keyword = Array("@font-face".utf8)
    let count = outsideRules.count / keyword.count
    let stated = text.position(of: CSSGenerator.countLabel).flatMap {
      Int(
        String(
          decoding: text[($0 + CSSGenerator.countLabel.utf8.count)...].prefix(while: \.isDigit),
          as: UTF8.self))
    }
    return count <= stated ?? count
      && outsideRules.elementsEqual(repeatElement(keyword, count: count).joined())
  }
}
