import FontdexDocuments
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
    /// The text's font can't be told, for the reason that `cause` gives.
    public static var unknown: Status { Status(rawValue: "unknown") }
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

  /// The name as the document spells it, after references to its theme are resolved. It is empty if there is none.
  public let family: String
  /// The verdict.
  public let status: Status
  /// Why the font is unknown, or why one of that family doesn't serve.
  public let cause: String?
  /// The styles in use. A weight from 600 on counts as bold.
  public let styles: [Style]
  /// Those of them that a renderer would have to fake.
  public let synthesis: [Style]
  /// How many distinct characters the family must draw.
  public let characterCount: Int
  /// Those that its fonts lack. Of a missing family, those that no font has.
  public let missingCharacters: String
  /// Whether some character has no font at all.
  public let losesCharacters: Bool
  /// The fonts that would be used, stand-ins included.
  public let fonts: [FontDescriptor]
  /// The first place of use, for a person.
  public let place: String
  /// The fonts to hand over with the document, and the instances to hand over as static fonts.
  package let files: [FontDescriptor]
  package let instances: [FontDescriptor]

  /// Whether text would reflow or be lost, or might be.
  public var isUnmet: Bool { [.missing, .incomplete, .unknown].contains(status) }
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
    let judge = try NeedJudge(of: document, named: name, in: self, aliases: aliases)
    // Several of an SVG's lists may come to one family.
    return try document.uses.map(judge.finding(for:)).groups { [$0.family, $0.cause] }.map(
      FontNeed.init)
  }
}

extension FontNeed {
  fileprivate init(_ findings: [NeedJudge.Finding]) {
    let worstFirst: [Status] = [
      .unknown, .missing, .incomplete, .substituted, .embedded, .installed,
    ]
    let runs = findings.flatMap(\.runs)
    func styles(_ isAmong: (NeedJudge.Drawn) -> Bool) -> [Style] {
      Style.allCases.filter { style in runs.contains { $0.style == style && isAmong($0) } }
    }
    let fonts = (runs.filter(\.isListed) + runs).compactMap(\.run.font).distinct(by: \.id)
    let attachments = findings.compactMap(\.attachments).nonEmpty?.flatMap { $0 }
    self.init(
      family: findings[0].family,
      status: worstFirst.first { status in findings.contains { $0.status == status } } ?? .unknown,
      cause: findings[0].cause, styles: styles { _ in true },
      synthesis: styles { $0.isListed && !$0.run.synthesis.isEmpty },
      characterCount: Set(runs.flatMap(\.characters)).count,
      missingCharacters: String(
        String.UnicodeScalarView(Set(findings.flatMap(\.lacking)).ordered())),
      losesCharacters: runs.contains { $0.run.font == nil }, fonts: fonts, place: findings[0].place,
      files: (attachments?.filter { !$0.isStatic }.map(\.font) ?? fonts).filter { !$0.isInMemory },
      instances: attachments?.filter { $0.isStatic && !$0.font.isInMemory }.map(\.font) ?? [])
  }
}
