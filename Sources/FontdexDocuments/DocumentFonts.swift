import FontdexCompression
import FontdexFormats
import FontdexModel
import FontdexSupport
import Foundation

/// The families that draw something in one document, and the fonts that it carries.
package final class DocumentFonts {
  package struct Use {
    /// One name, or in SVG a list of them.
    package let families: [String]
    /// Where it first draws, for a person.
    package let place: String
    /// The characters of the regular, the bold, the italic and the bold italic, in that order.
    package fileprivate(set) var characters: [Set<Unicode.Scalar>] = [[], [], [], []]
    /// Spares the sets most of their work.
    fileprivate var seenASCII: BitSet = BitSet(below: 4 * 128)
  }

  package struct Embedded {
    package let family: String?
    /// `nil` for a font in a form that isn't read.
    package let bytes: [UInt8]?
  }

  private static var familyLimit: Int { 2000 }

  package private(set) var uses: [Use] = []
  package internal(set) var embedded: [Embedded] = []
  /// The part of the document that is being read, such as `slide 3`.
  var part: String = ""
  private var positions: [[String]: Int] = [:]
  private var foldedPositions: [[FoldedName]: Int] = [:]
  private var last: (family: String, position: Int)?

  /// Tells the format from the bytes.
  package init(
    size: Int, path: String, read: @escaping (_ offset: Int, _ count: Int) throws -> [UInt8]
  ) throws {
    do {
      let start = try read(0, min(size, 8))
      if ZipArchive.begins(start) {
        try readPackage(try DocumentPackage(size: size, read: read))
      } else if start.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
        throw DocumentError(
          "it is encrypted, or in Office's old binary format; save it as DOCX, XLSX or PPTX, without a password"
        )
      } else {
        guard size <= ZipArchive.entryLimit else {
          throw DocumentError(
            "it is larger than \(ZipArchive.entryLimit >> 20) MB", kind: .overLimit)
        }
        try readText(try DocumentPackage.utf8(try read(0, size)))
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
    guard let family = family?.trimmed, text.unicodeScalars.contains(where: \.isVisible) else {
      return
    }
    guard
      let position = last?.family == family ? last?.position : position(of: [family], text: text)
    else { return }
    last = (family, position)
    add(text, at: position, style: style)
  }

  func add(_ text: String, families: [String], style: TextStyle) {
    guard text.unicodeScalars.contains(where: \.isVisible),
      let position = position(of: families, text: text)
    else { return }
    add(text, at: position, style: style)
  }

  /// Splits a text among the fonts that an office document has for each kind of script.
  func add(
    _ text: String, style: TextStyle, slot: (Unicode.Scalar) -> ScriptSlot = ScriptSlot.init(of:),
    family: (ScriptSlot) -> String?
  ) {
    guard let first = text.unicodeScalars.first else { return }
    guard !text.isPrintableASCII else {
      return add(text, family: family(slot(first)), style: style)
    }
    var parts: [ScriptSlot: String] = [:]
    for scalar in text.unicodeScalars {
      parts[slot(scalar), default: ""].unicodeScalars.append(scalar)
    }
    for slot in ScriptSlot.allCases {
      if let part = parts[slot] { add(part, family: family(slot), style: style) }
    }
  }

  private func add(_ text: String, at position: Int, style: TextStyle) {
    let number = (style.isBold == true ? 1 : 0) + (style.isItalic == true ? 2 : 0)
    // A shaper draws a letter and its accent with the composed glyph.
    let composed = text.isPrintableASCII ? text : text.precomposedStringWithCanonicalMapping
    for scalar in (style.isUppercased == true ? composed.uppercased() : composed).unicodeScalars {
      if scalar.isASCII {
        guard !uses[position].seenASCII.contains(number * 128 + Int(scalar.value)) else { continue }
        uses[position].seenASCII.insert(number * 128 + Int(scalar.value))
      }
      if !uses[position].characters[number].contains(scalar), scalar.isVisible {
        uses[position].characters[number].insert(scalar)
      }
    }
  }

  private func position(of families: [String], text: String) -> Int? {
    if let known = positions[families] { return known }
    guard uses.count < Self.familyLimit else { return nil }
    // Programs mind a name's spaces, and not its letter case.
    let folded = families.map { FoldedName($0.replacingOccurrences(of: " ", with: "/")) }
    let position = foldedPositions[folded] ?? uses.count
    if position == uses.count {
      let words = text.prefix(200).split(whereSeparator: \.isWhitespace).joined(separator: " ")
      uses.append(
        Use(families: families, place: "\(part): \(words.prefix(32))\(words.count > 32 ? "…" : "")")
      )
    }
    (positions[families], foldedPositions[folded]) = (position, position)
    return position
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
  }

  private func readText(_ bytes: [UInt8]) throws {
    let unknown = DocumentError(
      "not a document of a kind that is read: DOCX, PPTX, XLSX, ODT, ODP, ODS, ASS, SSA or SVG")
    guard bytes.first(where: { $0 > 0x20 }) == UInt8(ascii: "<") else {
      guard Subtitles.begin(bytes) else { throw unknown }
      return try Subtitles.read(bytes, into: self)
    }
    let root = try XMLTree(bytes, usualPrefix: DocumentPackage.usualPrefix(of:)).root
    switch root.name {
    case "svg": try SVGDocument(root, fonts: self).read()
    case "office:document":
      try OpenDocument(content: root, styles: root, package: nil, fonts: self).read()
    default: throw unknown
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
