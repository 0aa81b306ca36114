import FontdexSupport
import Foundation

/// Opens an index file. It decodes the whole file as plain JSON if it isn't byte for byte as we wrote it.
struct IndexOpener: Sendable {
  /// `JSONDecoder` needs several times a document's size in memory, and more for each value.
  private static let sizeLimit: Int = 64 << 20
  private static let valueLimit: Int = 4_000_000

  let path: String
  private let file: OpenFile
  private let size: Int

  /// An empty file counts as absent.
  init(path: String) throws {
    self.path = path
    guard FileStatus(path: path)?.isRegular != false else {
      throw FontdexError(.notAnIndex, path: path, "not a regular file; expected an index file")
    }
    do {
      file = try OpenFile(path)
    } catch {
      guard error.isAbsence else { throw FontdexError(reading: path, error) }
      throw Self.absence(path)
    }
    size = file.status.size
    guard size > 0 else { throw Self.absence(path) }
  }

  private static func absence(_ path: String) -> FontdexError {
    FontdexError(
      .notFound, path: path, "no index here", remedy: .createIndex)
  }

  private var storage: IndexStorage { .file(file, path: path) }

  func open() throws -> IndexFile {
    do {
      var index = try IndexFile(storage, size: size, base: "/")
      if index.header.isRelative {
        index = try IndexFile(storage, size: size, base: FilePath.realFolder(of: path))
      }
      return index
    } catch is MalformedIndex {
      return try decodeWhole()
    }
  }

  /// The index itself if its checksum holds, else what its records say.
  func verified(_ index: IndexFile) throws -> IndexFile {
    do {
      if try index.wasEdited || index.hasValidChecksum() { return index }
    } catch is MalformedIndex {}
    return try decodeWhole()
  }

  func damage(_ cause: String) -> FontdexError {
    FontdexError(
      .damagedIndex, path: path,
      "the index is damaged (\(cause))", remedy: .rebuildIndex)
  }

  /// The remembered folders of a damaged index, and whether it was relative, if they can be read.
  func salvagedRoots() -> (roots: [String], isRelative: Bool)? {
    guard let start = try? file.read(at: 0, count: min(size, 1 << 20)) else { return nil }
    let data = Data(start)
    guard let key = data.range(of: Data("\"roots\"".utf8)),
      let opening = data[key.upperBound...].firstIndex(of: UInt8(ascii: "["))
    else { return nil }
    // A path may hold a bracket too, so try each until the array decodes.
    for closing in data[opening...].indices.lazy.filter({ data[$0] == 0x5D }).prefix(256) {
      guard let roots = try? JSONDecoder().decode([String].self, from: data[opening...closing])
      else { continue }
      let isRelative = roots.contains { !$0.hasPrefix("/") }
      let base = FilePath.realFolder(of: path)
      return (isRelative ? roots.map { FilePath.resolve($0, against: base) } : roots, isRelative)
    }
    return nil
  }

  private func decodeWhole() throws -> IndexFile {
    let start = (try? file.read(at: 0, count: 4096)) ?? []
    // Without spaces, a byte-order mark or UTF-16's zeros.
    let opening = String(decoding: start.filter { (0x21...0x7E).contains($0) }, as: UTF8.self)
    let signature = "{\"format\":\"fontdex-index\""
    let claimsToBeIndex =
      opening.hasPrefix(signature) || signature.utf8.starts(with: start) && start.count > 1
    // The first line is written last, so a power cut can leave it blank.
    let hasOurRoots = start.dropFirst(IndexHeader.size - 1).drop { $0 != 0x22 }.starts(
      with: "\"roots\":[".utf8)
    if hasOurRoots, start.first == 0 { throw damage("its first line is blank") }
    let notAnIndex = FontdexError(
      .notAnIndex, path: path, "not a fontdex index", remedy: .chooseAnotherFile)
    guard opening.hasPrefix("{") else { throw notAnIndex }
    if claimsToBeIndex {
      let rest = opening.dropFirst(signature.count)
      let digits =
        rest.hasPrefix(",\"version\":") ? rest.dropFirst(11).prefix(while: \.isNumber) : ""
      if let version = Int(digits) { try checkSupport(of: version) }
    }
    let bytes = size <= Self.sizeLimit ? try? file.read(at: 0, count: size) : nil
    guard let bytes, bytes.count(where: { $0 == 0x2C || $0 == 0x5B }) <= Self.valueLimit else {
      throw claimsToBeIndex
        ? damage("it was changed, and is too large to decode whole") : notAnIndex
    }

    let data = Data(bytes)
    do {
      let document = try JSONDecoder().decode(IndexDocument.self, from: data)
      var index = try IndexFile(bytes: try document.bytes(), base: FilePath.realFolder(of: path))
      index.wasEdited = true
      return index
    } catch {
      let label = try? JSONDecoder().decode(IndexDocument.Label.self, from: data)
      guard claimsToBeIndex || label?.format == "fontdex-index" else { throw notAnIndex }
      if let version = label?.version { try checkSupport(of: version) }
      throw damage(Self.cause(of: error))
    }
  }

  private func checkSupport(of version: Int) throws {
    guard version > IndexHeader.version else { return }
    throw FontdexError(
      .newerIndex, path: path,
      "the index has format \(version), from a newer fontdex", remedy: .upgrade
    )
  }

  private static func cause(of error: any Error) -> String {
    func place(_ keys: [any CodingKey]) -> String {
      keys.map { $0.intValue.map { "[\($0)]" } ?? ".\($0.stringValue)" }.joined()
    }
    switch error as? DecodingError {
    case .keyNotFound(let key, let context):
      return "\(place(context.codingPath + [key])) is missing"
    case .dataCorrupted(let context) where context.codingPath.isEmpty:
      return "it is cut short, isn't valid JSON, or has a number out of range"
    case .dataCorrupted(let context), .typeMismatch(_, let context), .valueNotFound(_, let context):
      return "\(place(context.codingPath)) has a wrong value"
    default: return "its format, version or coverage sets are wrong"
    }
  }
}
