import FontdexCompression
import FontdexFormats
import FontdexSupport
import Foundation

/// The parts of a zipped document. A link that leads out of it is never followed.
final class DocumentPackage {
  /// What one part of an Office file links to.
  struct Relations {
    fileprivate var all: [(type: String, path: String)] = []
    fileprivate var paths: [String: String] = [:]

    subscript(id: String?) -> String? { id.flatMap { paths[$0] } }

    func paths(ofType type: String) -> [String] { all.filter { $0.type == type }.map(\.path) }

    func path(ofType type: String) -> String? { paths(ofType: type).first }
  }

  /// A part of each namespace, which Office's strict and transitional forms share.
  private static let prefixes: [(part: String, prefix: String)] = [
    ("/wordprocessingml/", "w"), ("/presentationml/", "p"), ("/spreadsheetml/", "x"),
    ("/drawing/2008/diagram", "p"), ("spreadsheetDrawing", "p"),
    ("chartDrawing", "p"), ("/drawingml/2006/chart", "c"), ("/drawingml/chart", "c"),
    ("/drawingml/2006/main", "a"), ("/drawingml/main", "a"),
    ("/package/2006/relationships", ""), ("/relationships", "r"), ("/math", "m"),
    ("markup-compatibility", "mc"), ("microsoft-com:vml", "v"),
    ("xmlns:xsl-fo-compatible", "fo"), ("xmlns:svg-compatible", "svg"), ("xmlns:drawing:", "draw"),
    ("w3.org/2000/svg", ""), ("w3.org/1999/xhtml", ""), ("/xlink", "xlink"),
  ]

  private var archive: ZipArchive
  private let read: ZipArchive.Read
  private let entries: [String: ZipArchive.Entry]
  private var visited: Set<String> = []
  /// The first part that was linked to, and isn't there.
  private(set) var absentPart: String?

  init(size: Int, read: @escaping ZipArchive.Read) throws {
    archive = try ZipArchive(size: size, read: read)
    self.read = read
    entries = Dictionary(archive.entries.map { ($0.name.lowercased(), $0) }) { first, _ in first }
  }

  static func usualPrefix(of namespace: String) -> String? {
    if let known = prefixes.first(where: { part, _ in
      namespace.withBytes { $0.position(of: Array(part.utf8)) } != nil
    }) {
      return known.prefix
    }
    let parts = namespace.split(separator: ":")
    return namespace.hasPrefix("urn:oasis:names:tc:opendocument:xmlns:") && parts.count > 6
      ? String(parts[6]) : nil
  }

  func has(_ path: String) -> Bool { entries[path.lowercased()] != nil }

  func bytes(of path: String?) throws -> [UInt8]? {
    guard let entry = path.flatMap({ entries[$0.lowercased()] }) else { return nil }
    try archive.admit(entry)
    return try archive.contents(of: entry, read: read)
  }

  func root(of path: String?) throws -> MarkupElement? {
    guard let path, let bytes = try bytes(of: path) else { return nil }
    return try root(of: bytes, at: path)
  }

  private func root(of bytes: [UInt8], at path: String) throws -> MarkupElement {
    do {
      return try XMLTree(try XMLText(bytes).utf8, usualPrefix: Self.usualPrefix(of:)).root
    } catch {
      throw DocumentError("\(path): \(error.reason)")
    }
  }

  /// Reads a part that may be very long as several, each with some of the elements that it repeats.
  func forEachPiece(
    of path: String?, repeating name: String, _ body: @escaping (MarkupElement) -> Void
  ) throws {
    guard let path, visited.insert(path.lowercased()).inserted else { return }
    guard let entry = entries[path.lowercased()] else {
      absentPart = absentPart ?? path
      return
    }
    try archive.admit(entry)
    var pieces = XMLPieces(repeating: name)
    try archive.forEachPart(of: entry, read: read) { [self] bytes in
      if let piece = pieces.add(bytes) { body(try root(of: piece, at: path)) }
    }
    body(try root(of: pieces.lastPiece, at: path))
  }

  /// The same, but only the first time that a part is asked for, so that links can't lead in a circle.
  func unvisitedRoot(of path: String?) throws -> MarkupElement? {
    guard let path, visited.insert(path.lowercased()).inserted else { return nil }
    if !has(path) { absentPart = absentPart ?? path }
    return try root(of: path)
  }

  func relations(of part: String) throws -> Relations {
    let folder = FilePath.parent(of: "/" + part)
    let own = FilePath.resolve(
      "_rels/\(part.split(separator: "/").last ?? "").rels", against: folder)
    var relations = Relations()
    for link in try root(of: String(own.dropFirst()))?.children("Relationship") ?? []
    where link["TargetMode"] != "External" {
      guard let target = link["Target"] else { continue }
      let path = String(
        FilePath.resolve(
          target.removingPercentEncoding ?? target, against: target.hasPrefix("/") ? "/" : folder
        ).drop { $0 == "/" })
      relations.all.append((FilePath.name(of: link["Type"] ?? ""), path))
      relations.paths[link["Id"] ?? ""] = path
    }
    return relations
  }
}

extension MarkupElement {
  /// The extensions of Office's formats whose text is read, by their customary prefixes.
  private static let understood: Set<Substring> = [
    "wps", "wpg", "wpc", "wp14", "w14", "v", "a14", "p14", "c14", "x14", "x14ac",
  ]

  /// Of the forms of one thing in `mc:AlternateContent`, the first that is understood.
  var chosenForm: MarkupElement? {
    children.first {
      ($0["Requires"] ?? "").split(separator: " ").allSatisfy(Self.understood.contains)
    }
  }

  /// Its children, in which the forms of one thing have given way to the chosen one.
  var chosenChildren: [MarkupElement] {
    children.flatMap {
      $0.name == "mc:AlternateContent" ? $0.chosenForm?.chosenChildren ?? [] : [$0]
    }
  }

  /// The children with a name, by the value of one of their attributes.
  func children(_ name: String, by key: String) -> [String: MarkupElement] {
    Dictionary(children(name).compactMap { child in child[key].map { ($0, child) } }) { first, _ in
      first
    }
  }
}
