import FontdexSupport

/// Reads ASS and SSA subtitles, as libass applies their styles and override tags.
///
/// https://github.com/libass/libass/wiki/ASS-File-Format-Guide
struct Subtitles {
  private let fonts: DocumentFonts
  private var styles: [Substring: TextStyle] = [:]

  static func begin(_ bytes: [UInt8]) -> Bool {
    String(decoding: bytes.prefix(4096), as: UTF8.self).lowercased().contains("[script info]")
  }

  static func read(_ bytes: [UInt8], into fonts: DocumentFonts) throws {
    let text = String(decoding: bytes, as: UTF8.self)
    guard text.utf8.elementsEqual(bytes) else {
      throw DocumentError("its text isn't UTF-8 or UTF-16; save it as UTF-8")
    }
    var subtitles = Subtitles(fonts: fonts)
    subtitles.read(
      lines: bytes.split { $0 == 0x0A || $0 == 0x0D }.map {
        String(decoding: $0, as: UTF8.self).trimmed ?? ""
      })
  }

  private mutating func read(lines: [String]) {
    var section = ""
    var format: [String] = []
    var events: [[String: Substring]] = []
    var attachments: [[UInt8]] = []
    for line in lines {
      // An attachment's lines may begin with a bracket, but have no small letters.
      if line.hasPrefix("["), line.hasSuffix("]"),
        section != "[fonts]" || line.utf8.contains(where: \.isLowercase)
      {
        section = line.lowercased()
        format =
          section == "[events]"
          ? ["", "start", "", "style", "", "", "", "", "", "text"]
          : ["name", "fontname", "", "", "", "", "", "bold", "italic", ""]
      } else if section == "[fonts]" {
        if line.hasPrefix("fontname:") {
          attachments.append([])
        } else if !attachments.isEmpty {
          attachments[attachments.count - 1] += line.utf8
        }
      } else if let colon = line.firstIndex(of: ":") {
        let rest = line[colon...].dropFirst()
        var fields: [String: Substring] {
          let values = rest.split(
            separator: ",", maxSplits: max(format.count - 1, 0), omittingEmptySubsequences: false)
          return Dictionary(zip(format, values.map { (String($0).trimmed ?? "")[...] })) { $1 }
        }
        switch line[..<colon].lowercased() {
        case "format":
          format = rest.split(separator: ",").prefix(64).map {
            String($0).trimmed?.lowercased() ?? ""
          }
        case "style":
          let fields = fields
          styles[Self.styleName(fields["name"])] = TextStyle(
            latin: fields["fontname"].map(String.init), isBold: fields["bold"].flatMap(Self.isBold),
            isItalic: fields["italic"].map { Int($0) ?? 0 != 0 })
        case "dialogue":
          events.append(fields.filter { ["start", "style", "text"].contains($0.key) })
        default: break
        }
      }
    }
    for event in events { read(event: event) }
    fonts.embedded += attachments.map {
      DocumentFonts.Embedded(family: nil, bytes: Self.decoded($0))
    }
  }

  private func read(event: [String: Substring]) {
    fonts.part = "at \(event["start"] ?? "")"
    let own =
      styles[Self.styleName(event["style"])] ?? styles["Default"] ?? TextStyle(latin: "Arial")
    var base = own
    var style = own
    var isDrawing = false
    var rest = event["text"] ?? ""
    while !rest.isEmpty {
      let open = rest.firstIndex(of: "{") ?? rest.endIndex
      let close = rest[open...].firstIndex(of: "}")
      if !isDrawing { add(rest[..<(close == nil ? rest.endIndex : open)], style: style) }
      guard let close else { return }
      var isInTransition = false
      for part in rest[open..<close].split(separator: "\\").dropFirst() {
        // The bracket that ends a transition is no part of its last tag.
        let tag = part.drop { $0 == " " }.prefix { !isInTransition || $0 != ")" }
        isInTransition = (isInTransition || tag.hasPrefix("t(")) && !part.contains(")")
        func argument(after length: Int) -> String? {
          String(tag.dropFirst(length).drop { $0 == "(" }.prefix { $0 != ")" }).trimmed
        }
        let isNumbered = tag.dropFirst().first?.isLetter != true
        if tag.hasPrefix("fn") {
          style.latin =
            String(tag.dropFirst(2)).trimmed.flatMap { $0 == "0" ? nil : $0 } ?? base.latin
        } else if tag.hasPrefix("r") {
          base = argument(after: 1).flatMap { styles[$0[...]] } ?? own
          style = base
        } else if tag.hasPrefix("b"), isNumbered {
          style.isBold = argument(after: 1).flatMap { Self.isBold($0[...]) } ?? base.isBold
        } else if tag.hasPrefix("i"), isNumbered {
          style.isItalic = argument(after: 1).map { $0 == "1" } ?? base.isItalic
        } else if tag.hasPrefix("p"), isNumbered {
          isDrawing = argument(after: 1).flatMap { Int($0) } ?? 0 > 0
        }
      }
      rest = rest[close...].dropFirst()
    }
  }

  private func add(_ text: Substring, style: TextStyle) {
    let parts = text.split(separator: "\\", omittingEmptySubsequences: false)
    let plain = parts.dropFirst().reduce(into: String(parts[0])) {
      $0 += $1.first.map("Nnh".contains) == true ? " " + $1.dropFirst() : "\\" + $1
    }
    // An at sign asks for the same font, turned for vertical text.
    fonts.add(plain, family: style.latin.map { String($0.drop { $0 == "@" }) }, style: style)
  }

  private static func styleName(_ name: Substring?) -> Substring {
    let plain = name?.drop { $0 == "*" } ?? ""
    return plain.lowercased() == "default" ? "Default" : plain
  }

  /// 1 and -1 mean bold, and a larger number is a weight.
  private static func isBold(_ value: Substring) -> Bool? {
    Int(value).map { $0 == 1 || $0 == -1 || $0 >= 600 }
  }

  /// Each character holds six bits, counted from the exclamation mark.
  private static func decoded(_ text: [UInt8]) -> [UInt8] {
    var bytes: [UInt8] = []
    var bits = 0
    for (position, character) in text.enumerated() {
      bits = (bits << 6 | Int(character &- 33) & 63) & 0xFFFF
      if position % 4 > 0 {
        bytes.append(UInt8(truncatingIfNeeded: bits >> (6 - 2 * (position % 4))))
      }
    }
    return bytes
  }
}
