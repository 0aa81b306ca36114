import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// What an Info.plist, or a manifest that one is made from, says about fonts.
struct FontList: Sendable {
  struct Entry: Sendable {
    let name: String
    let location: SourceLocation
  }

  /// Where its `UIAppFonts` key stands, or else its start.
  var location: SourceLocation
  var entries: [Entry] = []
  /// False if code computes some of the entries.
  var isWhole: Bool = true
  /// The value of `ATSApplicationFontsPath`; empty where it can't be told.
  var macPath: String?
  /// Whether it is an `INFOPLIST_KEY_` setting, from which Xcode makes neither key.
  var isIgnoredSetting: Bool = false
  /// Whether its other keys show that it is a Mac app's.
  var isPlainlyForMac: Bool = false

  var hasMacKey: Bool { macPath != nil }

  /// Whether a Mac registers the file at this place among the bundle's resources.
  func hasOnMacPath(_ place: String) -> Bool {
    guard let folder = macPath?.lowercased().split(separator: "/").filter({ $0 != "." }) else {
      return false
    }
    return macPath?.contains("$") == true
      || place.lowercased().split(separator: "/").starts(with: folder)
  }

  static func mayBe(in file: TextFile) -> Bool {
    file.bytes.position(of: AppFontKeys.list) ?? file.bytes.position(of: AppFontKeys.macFolder)
      != nil
  }
}

extension FontList {
  /// A list with neither key is the app's own data and may be of any shape, so it isn't parsed.
  init(propertyListAt path: String) throws {
    self.init(location: SourceLocation(file: path))
    let raw = try TextFile.bytes(at: path, limit: TextFile.sizeLimit).filter { $0 != 0 }
    guard Self.mayBe(in: TextFile(path: path, bytes: raw)) else { return }
    let list = try PropertyList(path: path)
    macPath = list.values[AppFontKeys.macFolder].map { $0 as? String ?? "" }
    isPlainlyForMac = AppFontKeys.isPlainlyForMac(list.values)
    guard let value = list.values[AppFontKeys.list] else { return }
    guard let names = AppFontKeys.names(in: value) else {
      throw FontdexError(.invalidArgument, path: path, "UIAppFonts must be an array of file names")
    }
    var places: [String: SourceLocation] = [:]
    if list.format == .xml, let file = try? TextFile(path: path) {
      let document = XMLTags(file.bytes)
      for tag in document.drop(while: {
        $0.name != "key" || document.text(after: $0) != AppFontKeys.list
      })
      where !tag.isClosing {
        if places.isEmpty, tag.name == "key" { location = file.location(at: tag.range.lowerBound) }
        if tag.name == "string", places[document.text(after: tag)] == nil {
          places[document.text(after: tag)] = file.location(at: tag.range.upperBound)
        }
      }
    }
    entries = names.filter { !$0.isEmpty }.map { Entry(name: $0, location: places[$0] ?? location) }
  }

  /// The lists in one of Tuist's manifests, or in other Swift that describes an Info.plist.
  static func all(inSwift file: TextFile) -> [FontList] {
    var lists: [FontList] = []
    var code = TokenWindow(file.bytes)
    var depth: Int?
    while let token = code.advance() {
      let index = code.position
      if let open = depth {
        guard open + token.nesting > 0 || open == 0 && token.nesting >= 0 && !token.isSymbol(",")
        else {
          depth = nil
          continue
        }
        depth = open + token.nesting
        if token.isPlainString, !code.isSymbol(":", at: index + 1) {
          lists[lists.count - 1].entries.append(
            Entry(name: code.text(of: token), location: file.location(at: Int(token.start))))
        } else if token.kind == .string && !token.isPlainString
          || token.kind == .word && !code.isWord("array", at: index)
            && !code.isWord("string", at: index)
        {
          lists[lists.count - 1].isWhole = false
        }
      } else if token.isPlainString, code.isSymbol(":", at: index + 1),
        case let text = code.text(of: token),
        text == AppFontKeys.list || text == AppFontKeys.macFolder
      {
        lists.append(
          FontList(
            location: file.location(at: Int(token.start)),
            macPath: text == AppFontKeys.macFolder ? "" : nil))
        depth = text == AppFontKeys.list ? 0 : nil
      }
    }
    for index in lists.indices where !lists[index].isWhole { lists[index].entries = [] }
    return lists
  }

  /// The lists in XcodeGen's YAML, written in brackets or with a dash on each line.
  static func all(inYAML file: TextFile) -> [FontList] {
    var lists: [FontList] = []
    var isOpen = false
    var isInBrackets = false
    var line = 1
    while let start = file.offset(ofLine: line) {
      line += 1
      var text = file.restOfLine(from: start).drop { $0 <= 0x20 }
      if let hash = text.firstIndex(of: UInt8(ascii: "#")),
        hash == text.startIndex || text[hash - 1] <= 0x20
      {
        text = text[..<hash]
      }
      guard !text.isEmpty else { continue }
      if let colon = text.firstIndex(of: UInt8(ascii: ":")),
        case let name = String(decoding: text[..<colon].filter(\.isLetterOrNonASCII), as: UTF8.self),
        name.hasSuffix(AppFontKeys.list) || name.hasSuffix(AppFontKeys.macFolder)
      {
        lists.append(
          FontList(
            location: file.location(at: text.startIndex),
            macPath: name.hasSuffix(AppFontKeys.macFolder) ? "" : nil,
            isIgnoredSetting: name.hasPrefix("INFOPLISTKEY")))
        isOpen = name.hasSuffix(AppFontKeys.list)
        isInBrackets = false
        text = text[(colon + 1)...].drop { $0 <= 0x20 }
        // An anchor only names the list.
        if text.first == UInt8(ascii: "&") { text = text.drop { $0 > 0x20 }.drop { $0 <= 0x20 } }
        if isOpen, !text.isEmpty, text.first != UInt8(ascii: "[") {
          lists[lists.count - 1].isWhole = false
        }
      }
      guard isOpen, !text.isEmpty else { continue }
      var items = [text.dropFirst()]
      if isInBrackets || text.first == UInt8(ascii: "[") {
        isInBrackets = !text.contains(UInt8(ascii: "]"))
        isOpen = isInBrackets
        let end = text.lastIndex(of: UInt8(ascii: "]")) ?? text.endIndex
        items = text[..<end].drop { $0 == UInt8(ascii: "[") }.split(separator: UInt8(ascii: ","))
      } else if !text.starts(with: "- ".utf8) {
        isOpen = false
        continue
      }
      for item in items {
        var name = item.drop { $0 <= 0x20 || $0 == 0x22 || $0 == 0x27 }
        while let last = name.last, last <= 0x20 || last == 0x22 || last == 0x27 {
          name.removeLast()
        }
        if name.first == UInt8(ascii: "*") {
          lists[lists.count - 1].isWhole = false
        } else if !name.isEmpty {
          lists[lists.count - 1].entries.append(
            Entry(
              name: String(decoding: name, as: UTF8.self),
              location: file.location(at: name.startIndex)))
        }
      }
    }
    return lists
  }
}
