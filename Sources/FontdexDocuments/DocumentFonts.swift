import FontdexCompression
import FontdexFormats
import FontdexModel
import FontdexSupport
import Foundation

/// The families that draw something in one document, and the fonts that it carries.
package final class DocumentFonts {
  /// All that chooses a font besides the family.
  package struct Look: Hashable {
    package let weight: FontWeight
    package let width: FontWidth
    package let isItalic: Bool
    package let language: String?
  }

  package struct Use {
    /// One name, or in SVG a list of them. There is none where the document gives none.
    package let families: [String]
    /// Why the font can't be told for sure.
    package let doubt: String?
    /// Where it first draws, for a person.
    package let place: String
    package fileprivate(set) var texts: [Text] = []
    package fileprivate(set) var drawsOnlyBullets: Bool = true
  }

  /// The characters that have one look.
  package struct Text {
    package let look: Look
    package fileprivate(set) var characters: Set<Unicode.Scalar> = []
    /// Spares the set most of its work.
    fileprivate var seenASCII: BitSet = BitSet(below: 128)
  }

  package struct Embedded {
    package let family: String?
    /// `nil` for a font that isn't there, or is in a form that isn't read.
    package let bytes: [UInt8]?
    /// The style that the document gives it, in place of its own.
    package var weight: FontWeight?
    package var isItalic: Bool?
  }

  /// How a format's names find fonts.
  package enum Naming {
    /// Each name is a font's, even FangSong.
    case literal
    /// A name without quotes may be generic.
    case css
    /// As libass finds them.
    case subtitles
  }

  private struct Key: Hashable {
    let families: [String]
    let doubt: String?
  }

  private static var lookLimit: Int { 100 }
  private static var familyLimit: Int { 2000 }

  package private(set) var uses: [Use] = []
  package internal(set) var embedded: [Embedded] = []
  /// The part of the document that is being read, such as `slide 3`.
  var part: String = ""
  package private(set) var naming: Naming = .literal
  private var positions: [Key: Int] = [:]
  private var hasTooManyLooks: Bool = false
  private var last: (family: String, position: Int)?

  /// Tells the format from the bytes.
  package init(
    size: Int, path: String, read: @escaping (_ offset: Int, _ count: Int) throws -> [UInt8]
  ) throws {
    do {
      try Workers.onLargeStack { try self.read(size: size, read) }
      guard !hasTooManyLooks else {
        throw DocumentError(
          "it uses one family in more than \(Self.lookLimit) styles", kind: .overLimit)
      }
      guard uses.count < Self.familyLimit else {
        throw DocumentError("it uses \(Self.familyLimit) families or more", kind: .overLimit)
      }
    } catch let error as DocumentError {
      throw FontdexError(
        error.kind, path: path, (error.kind == .overLimit ? "over the limit: " : "") + error.reason)
    } catch let error as ZipArchive.Failure {
      throw FontdexError(
        error.kind == .overLimit ? .overLimit : .invalidDocument, path: path,
        (error.kind == .overLimit ? "over the limit: " : "") + error.reason)
    } catch let error as XMLTree.Failure {
      throw FontdexError(.invalidDocument, path: path, error.reason)
    } catch let error as SystemError {
      throw FontdexError(reading: path, error)
    }
  }

  /// Counts a text's visible characters for a family.
  func add(_ text: String, family: String?, style: TextStyle) {
    guard let family = family?.trimmed else {
      return add(
        text, families: [], style: style, doubt: "the document names no font for this text")
    }
    if let last, last.family == family { return add(text, at: last.position, style: style) }
    guard let position = position(of: Key(families: [family], doubt: nil), for: text) else {
      return
    }
    last = (family, position)
    add(text, at: position, style: style)
  }

  func add(_ text: String, families: [String], style: TextStyle, doubt: String? = nil) {
    guard let position = position(of: Key(families: families, doubt: doubt), for: text) else {
      return
    }
    add(text, at: position, style: style)
  }

  /// Notes a part that may draw text, and isn't read.
  func addUnread(because cause: String) {
    let key = Key(families: [], doubt: cause)
    guard positions[key] == nil, uses.count < Self.familyLimit else { return }
    positions[key] = uses.count
    uses.append(Use(families: [], doubt: cause, place: part))
  }

  /// Splits a text among the fonts that an office document has for each kind of script.
  func add(
    _ text: String, slot: (Unicode.Scalar) -> ScriptSlot = ScriptSlot.init(of:),
    font: (ScriptSlot) -> (family: String?, style: TextStyle)
  ) {
    guard let first = text.unicodeScalars.first else { return }
    func add(_ part: String, in slot: ScriptSlot) {
      var (family, style) = font(slot)
      if slot != .eastAsian { style.language = nil }
      self.add(part, family: family, style: style)
    }
    guard !text.isPrintableASCII else { return add(text, in: slot(first)) }
    var parts: [ScriptSlot: String] = [:]
    for scalar in text.unicodeScalars {
      parts[slot(scalar), default: ""].unicodeScalars.append(scalar)
    }
    for slot in ScriptSlot.allCases {
      if let part = parts[slot] { add(part, in: slot) }
    }
  }

  private func add(_ text: String, at position: Int, style: TextStyle) {
    guard text.unicodeScalars.contains(where: \.isVisible) else { return }
    let look = Look(
      weight: style.weight ?? (style.isBold == true ? .bold : .regular),
      width: style.width ?? .normal,
      isItalic: style.isItalic == true, language: style.language)
    let number = uses[position].texts.firstIndex { $0.look == look } ?? uses[position].texts.count
    guard number < Self.lookLimit else {
      hasTooManyLooks = true
      return
    }
    if number == uses[position].texts.count { uses[position].texts.append(Text(look: look)) }
    if style.isBullet != true { uses[position].drawsOnlyBullets = false }
    // A shaper draws a letter and its accent with the composed glyph, but a subtitle player first looks for each.
    let composed =
      text.isPrintableASCII || naming == .subtitles
      ? text : text.precomposedStringWithCanonicalMapping
    uses[position].texts[number].add(style.isUppercased == true ? composed.uppercased() : composed)
  }

  /// `nil` if the text draws nothing.
  private func position(of key: Key, for text: String) -> Int? {
    guard text.unicodeScalars.contains(where: \.isVisible) else { return nil }
    if let known = positions[key] { return known }
    guard uses.count < Self.familyLimit else { return nil }
    // Programs mind a name's spaces, and not its letter case.
    let lowered = Key(families: key.families.map { $0.lowercased() }, doubt: key.doubt)
    let position = positions[lowered] ?? uses.count
    if position == uses.count {
      let words = text.prefix(200).split(whereSeparator: \.isWhitespace).joined(separator: " ")
      let place = "\(part): \(words.prefix(32))\(words.count > 32 ? "…" : "")"
      uses.append(Use(families: key.families, doubt: key.doubt, place: place))
    }
    (positions[key], positions[lowered]) = (position, position)
    return position
  }

  private func read(size: Int, _ read: @escaping ZipArchive.Read) throws {
    let start = try read(0, min(size, 8))
    if ZipArchive.begins(start) {
      return try readPackage(try DocumentPackage(size: size, read: read))
    }
    guard !start.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) else {
      throw DocumentError(
        "it is encrypted, or in Office's old binary format; save it as DOCX, XLSX or PPTX, without a password"
      )
    }
    guard size <= ZipArchive.entryLimit else {
      throw DocumentError("it is larger than \(ZipArchive.entryLimit >> 20) MB", kind: .overLimit)
    }
    try self.read(text: try XMLText(try read(0, size)))
  }

  private func readPackage(_ package: DocumentPackage) throws {
    if package.has("content.xml"), package.has("mimetype") || package.has("META-INF/manifest.xml") {
      return try OpenDocument.read(package, into: self)
    }
    guard let main = try package.relations(of: "").path(ofType: "officeDocument"),
      let root = try package.root(of: main)
    else {
      throw DocumentError("it is a zip archive, but holds no Office or OpenDocument file")
    }
    switch root.name {
    case "w:document": try WordDocument(package, main: main, fonts: self).read(root)
    case "p:presentation": try Presentation(package, main: main, root: root, fonts: self).read()
    case "x:workbook": try Workbook(package, main: main, fonts: self).read(root)
    default: throw DocumentError("it is an Office file of another kind than DOCX, PPTX and XLSX")
    }
    if let absent = package.absentPart {
      part = absent
      addUnread(because: "it links to a part that it lacks")
    }
  }

  private func read(text: XMLText) throws {
    let bytes = text.utf8
    let unknown = DocumentError(
      "not a document of a kind that is read: DOCX, PPTX, XLSX, ODT, ODP, ODS, ASS, SSA or SVG")
    guard bytes.first(where: { $0 > 0x20 }) == UInt8(ascii: "<") else {
      guard Subtitles.begin(bytes) else { throw unknown }
      naming = .subtitles
      return try Subtitles.read(bytes, into: self)
    }
    let root = try XMLTree(bytes, usualPrefix: DocumentPackage.usualPrefix(of:)).root
    switch root.name {
    case "svg":
      naming = .css
      try SVGDocument(
        root, linksSheet: Array(bytes.prefix(1 << 12)).position(of: "<?xml-stylesheet") != nil,
        fonts: self
      ).read()
      if let name = text.outsideEntity {
        addUnread(because: "the entity '\(name)' lies in another file")
      }
    case "office:document":
      try OpenDocument(content: root, styles: root, package: nil, fonts: self).read()
    default: throw unknown
    }
  }
}

extension DocumentFonts.Text {
  fileprivate mutating func add(_ text: String) {
    for scalar in text.unicodeScalars {
      if scalar.isASCII {
        guard !seenASCII.contains(Int(scalar.value)) else { continue }
        seenASCII.insert(Int(scalar.value))
      }
      if !characters.contains(scalar), scalar.isVisible { characters.insert(scalar) }
    }
  }
}

struct DocumentError: Error {
  let reason: String
  let kind: FontdexError.Kind

  init(_ reason: String, kind: FontdexError.Kind = .invalidDocument) {
    self.reason = reason
    self.kind = kind
  }
}

extension Unicode.Scalar {
  fileprivate var isVisible: Bool {
    guard value >= 0xA0 else { return value > 0x20 && value < 0x7F }
    return !properties.isWhitespace && !properties.isDefaultIgnorableCodePoint && value != 0xFFFC
  }
}
