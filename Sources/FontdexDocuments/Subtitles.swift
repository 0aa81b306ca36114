import FontdexModel
import FontdexSupport

/// Reads ASS and SSA subtitles, as libass applies their styles and override tags.
///
/// https://github.com/libass/libass/wiki/ASS-File-Format-Guide
struct Subtitles {
  private let fonts: DocumentFonts
  private var styles: [String: TextStyle] = [:]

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
    var events: [[String: String]] = []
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
      } else if let colon = line.utf8.firstIndex(of: UInt8(ascii: ":")) {
        // Text is cut at bytes, since a combining mark would make one character with the sign before it.
        let rest = line.utf8[colon...].dropFirst()
        var fields: [String: String] {
          let values = rest.split(
            separator: UInt8(ascii: ","), maxSplits: max(format.count - 1, 0),
            omittingEmptySubsequences: false)
          return Dictionary(
            zip(format, values.map { String(decoding: $0, as: UTF8.self).trimmed ?? "" })
          ) { $1 }
        }
        switch String(decoding: line.utf8[..<colon], as: UTF8.self).lowercased() {
        case "format":
          format = String(decoding: rest, as: UTF8.self).split(separator: ",").prefix(64).map {
            String($0).trimmed?.lowercased() ?? ""
          }
        case "style":
          let fields = fields
          styles[Self.styleName(fields["name"])] = TextStyle(
            latin: fields["fontname"], isItalic: fields["italic"].map { Int($0) ?? 0 != 0 },
            weight: fields["bold"].flatMap { Int($0) } ?? 0 == 0 ? .regular : .bold)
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

  private func read(event: [String: String]) {
    fonts.part = "at \(event["start"] ?? "")"
    let own =
      styles[Self.styleName(event["style"])] ?? styles["Default"] ?? TextStyle(latin: "Arial")
    var (base, style, isDrawing) = (own, own, false)
    var rest = Array((event["text"] ?? "").utf8)[...]
    while !rest.isEmpty {
      let open = rest.firstIndex(of: UInt8(ascii: "{")) ?? rest.endIndex
      let close = rest[open...].firstIndex(of: UInt8(ascii: "}"))
      if !isDrawing { add(rest[..<(close == nil ? rest.endIndex : open)], style: style) }
      guard let close else { return }
      var isInTransition = false
      for bytes in rest[open..<close].split(separator: UInt8(ascii: "\\")).dropFirst() {
        // The bracket that ends a transition is no part of its last tag.
        let part = String(decoding: bytes, as: UTF8.self)
        let tag = part.drop { $0 == " " }.prefix { !isInTransition || $0 != ")" }
        isInTransition = (isInTransition || tag.hasPrefix("t(")) && !part.contains(")")
        /// An argument in brackets comes before one without.
        func argument(after length: Int) -> String? {
          let bracketed = tag.drop { $0 != "(" }.dropFirst().prefix { $0 != ")" && $0 != "," }
          return String(bracketed).trimmed
            ?? String(tag.dropFirst(length).prefix { $0 != "(" }).trimmed
        }
        let isNumbered = tag.dropFirst().first?.isLetter != true
        if tag.hasPrefix("fn") {
          style.latin = argument(after: 2).flatMap { $0 == "0" ? nil : $0 } ?? base.latin
        } else if tag.hasPrefix("r") {
          base = argument(after: 1).flatMap { styles[$0] } ?? own
          style = base
        } else if tag.hasPrefix("b"), isNumbered {
          style.weight = argument(after: 1).flatMap(Self.weight) ?? base.weight
        } else if tag.hasPrefix("i"), isNumbered {
          style.isItalic = argument(after: 1).map { $0 == "1" } ?? base.isItalic
        } else if tag.hasPrefix("p"), isNumbered {
          isDrawing = argument(after: 1).flatMap { Int($0) } ?? 0 > 0
        }
      }
      rest = rest[close...].dropFirst()
    }
  }

  private func add(_ text: ArraySlice<UInt8>, style: TextStyle) {
    let parts = text.split(separator: UInt8(ascii: "\\"), omittingEmptySubsequences: false)
    let plain = parts.dropFirst().reduce(into: Array(parts[0])) {
      $0 +=
        $1.first.map("Nnh".utf8.contains) == true
        ? [0x20] + $1.dropFirst() : [UInt8(ascii: "\\")] + $1
    }
    // An at sign asks for the same font, turned for vertical text.
    fonts.add(
      String(decoding: plain, as: UTF8.self),
      family: style.latin.map { String($0.drop { $0 == "@" }) }, style: style)
  }

  private static func styleName(_ name: String?) -> String {
    let plain = String(name?.drop { $0 == "*" } ?? "")
    return plain.lowercased() == "default" ? "Default" : plain
  }

  /// In a tag, 1 means bold, and a number from 100 on is a weight.
  private static func weight(_ value: String) -> FontWeight? {
    guard let number = Int(value), number == 0 || number == 1 || number >= 100 else { return nil }
    return number < 100 ? [.regular, .bold][number] : FontWeight(rawValue: number)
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
