import FontdexDocuments
import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// One family that a document draws with, and how an index can serve it.
public struct FontNeed: Hashable, Sendable {
  /// The verdict. Later releases may add more.
  public struct Status: RawRepresentable, Hashable, Codable, Sendable {
    /// The spelling in JSON.
    public let rawValue: String

    /// Takes any spelling.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The index has the family, with every character.
    public static var installed: Status { Status(rawValue: "installed") }
    /// The document carries the font.
    public static var embedded: Status { Status(rawValue: "embedded") }
    /// A family with the same widths stands in.
    public static var substituted: Status { Status(rawValue: "substituted") }
    /// The font, or its substitute, lacks some of the characters.
    public static var incomplete: Status { Status(rawValue: "incomplete") }
    /// Nothing with the family's widths is there, so text will reflow.
    public static var missing: Status { Status(rawValue: "missing") }
  }

  /// One of the four styles that a document can ask of a family.
  public enum Style: String, Hashable, Codable, Sendable, CaseIterable {
    /// Neither bold nor italic.
    case regular
    /// Bold.
    case bold
    /// Italic.
    case italic
    /// Both.
    case boldItalic
  }

  /// The name as the document spells it, after references to its theme are resolved.
  public let family: String
  /// The verdict.
  public let status: Status
  /// The styles in use.
  public let styles: [Style]
  /// How many distinct characters the family must draw.
  public let characterCount: Int
  /// Those that its font lacks. Of a missing family, those that no font has.
  public let missingCharacters: String
  /// The fonts that would be used, stand-ins included.
  public let fonts: [FontDescriptor]
  /// The first place of use, for a person.
  public let place: String
  /// Those of the fonts that are the family's own or its substitute's, and have files.
  package let ownFonts: [FontDescriptor]

  /// Whether text would reflow or be lost.
  public var isUnmet: Bool { status == .missing || status == .incomplete }
}

extension FontIndex {
  /// The families that a document draws with, in the order of their first use.
  ///
  /// It reads DOCX, PPTX, XLSX, ODT, ODP, ODS, ASS, SSA and SVG, and never follows a link out of the file.
  public func needs(ofDocumentAt url: URL, aliases: FontAliases = [:]) throws -> [FontNeed] {
    try needs(ofDocumentAtPath: try url.filePath(), aliases: aliases)
  }

  /// The same for a document in memory. `name` stands for its path in errors.
  public func needs(ofDocument data: Data, name: String = "Untitled", aliases: FontAliases = [:])
    throws -> [FontNeed]
  {
    let document = try DocumentFonts(size: data.count, path: name) {
      Array(data.dropFirst($0).prefix($1))
    }
    return try needs(of: document, named: name, aliases: aliases)
  }

  package func needs(ofDocumentAtPath path: String, aliases: FontAliases) throws -> [FontNeed] {
    guard FileStatus(path: path)?.isRegular != false else {
      throw FontdexError(.invalidDocument, path: path, "not a regular file; expected a document")
    }
    let file = try OpenFile(font: path)
    return try needs(
      of: try DocumentFonts(size: file.status.size, path: path) {
        try file.read(at: $0, count: $1)
      }, named: path, aliases: aliases)
  }

  private func needs(of document: DocumentFonts, named name: String, aliases: FontAliases) throws
    -> [FontNeed]
  {
    var request = MatchRequest(document.uses.flatMap(\.families), acceptsSubstitutes: true)
    request.aliases = aliases
    // One scan for all of the names is quicker than one for each.
    if !request.families.isEmpty { try read { try $0.require(FontSieve(for: request)) } }
    var index = ExtendedIndex(self)
    for (number, font) in document.embedded.enumerated() {
      // A damaged font is as good as absent.
      if let bytes = font.bytes,
        let extended = try? index.adding(
          fontsIn: Data(bytes), name: "\(name)#font\(number + 1)", alsoCalled: font.family)
      {
        index = extended
      }
    }
    let unread = Set(
      document.embedded.filter { $0.bytes == nil }.compactMap(\.family).map(FoldedName.init(_:)))
    var uses:
      [(name: ListedName, entry: String, characters: [Set<Unicode.Scalar>], place: String)] = []
    var positions: [String: Int] = [:]
    for use in document.uses {
      let entry =
        try use.families.count == 1 ? use.families[0] : index.firstAvailable(of: use.families)
      let name = ListedName(entry)
      // Several of an SVG's lists may come to one family.
      guard let known = positions[name.name] else {
        positions[name.name] = uses.count
        uses.append((name, entry, use.characters, use.place))
        continue
      }
      uses[known].characters = zip(uses[known].characters, use.characters).map { $0.union($1) }
    }
    return try uses.map {
      try FontNeed(
        $0.entry, characters: $0.characters, place: $0.place, in: index, aliases: aliases,
        isEmbedded: unread.contains(FoldedName($0.name.name)))
    }
  }
}

extension ExtendedIndex {
  /// A generic name always finds some font, which doesn't make the named families any less missing.
  fileprivate func firstAvailable(of families: [String]) throws -> String {
    try families.first { try !ListedName($0).isGeneric && match(MatchRequest([$0]))[0].font != nil }
      ?? families[0]
  }
}

extension FontNeed {
  fileprivate init(
    _ entry: String, characters: [Set<Unicode.Scalar>], place: String, in index: ExtendedIndex,
    aliases: FontAliases, isEmbedded: Bool
  ) throws {
    var request = MatchRequest([entry], acceptsSubstitutes: true)
    request.aliases = aliases
    let primary = try index.match(request)[0]
    let isMissing = primary.font == nil || primary.quality == .similar
    var runs: [FontRun] = []
    var lacking: Set<Unicode.Scalar> = []
    for (number, own) in characters.enumerated() where !own.isEmpty && !isEmbedded {
      // A line break keeps each character a cluster of its own.
      let text = own.ordered().map { "\($0)\n" }.joined()
      (request.weight, request.slant, request.text) = (
        number % 2 == 1 ? .bold : .regular, number >= 2 ? .italic : .normal, text
      )
      let bytes = Array(text.utf8)
      for run in try index.match(request) {
        runs.append(run)
        guard isMissing ? run.font == nil : run.requested == nil else { continue }
        lacking.formUnion(
          String(decoding: bytes[run.start..<run.end], as: UTF8.self).unicodeScalars.filter {
            $0 != "\n"
          })
      }
    }
    func distinct(_ runs: [FontRun]) -> [FontDescriptor] {
      runs.compactMap(\.font).distinct(by: \.id)
    }
    let own = distinct(runs.filter { $0.requested != nil && !isMissing })
    let ownFonts = own.filter { !$0.isInMemory }
    var status: Status {
      if isEmbedded { return .embedded }
      if isMissing { return .missing }
      if !lacking.isEmpty { return .incomplete }
      if primary.quality == .substitute { return .substituted }
      return ownFonts.count < own.count ? .embedded : .installed
    }
    self.init(
      family: ListedName(entry).name.withoutCSSEscapes, status: status,
      styles: zip(Style.allCases, characters).filter { !$1.isEmpty }.map(\.0),
      characterCount: Set(characters.joined()).count,
      missingCharacters: String(String.UnicodeScalarView(lacking.ordered())),
      fonts: distinct(runs.filter { $0.requested != nil } + runs), place: place, ownFonts: ownFonts)
  }
}
