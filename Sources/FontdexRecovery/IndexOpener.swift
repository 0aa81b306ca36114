import FontdexModel
import FontdexStorage
import FontdexSupport
import Foundation

/// Opens an index file as a snapshot. Whatever isn't in today's layout is turned into it, in memory.
package struct IndexOpener: Sendable {
  /// `JSONDecoder` needs several times a document's size in memory, and more for each value.
  private static let sizeLimit: Int = 64 << 20
  private static let valueLimit: Int = 4_000_000

  package let path: String
  private let file: OpenFile
  private let size: Int

  /// An empty file counts as absent.
  package init(path: String) throws {
    self.path = path
    guard FileStatus(path: path)?.isRegular != false else {
      throw FontdexError(.notAnIndex, path: path, "not a regular file; expected an index file")
    }
    do {
      file = try OpenFile(path)
    } catch {
      guard error.isAbsence, !path.unicodeScalars.contains("\u{FFFD}") else {
        throw FontdexError(reading: path, error)
      }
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

  /// Whether the file begins as one does that lost its first block.
  package var startsWithZeros: Bool {
    (try? file.read(at: 0, count: 64))?.allSatisfy { $0 == 0 } == true
  }

  private var lines: RecordLines {
    RecordLines(storage: storage, size: min(size, IndexHeader.lengthLimit))
  }

  package func open() throws -> Snapshot {
    do {
      var snapshot = try Snapshot(storage, size: size, base: "/")
      if snapshot.header.isRelative { snapshot.base = FilePath.realFolder(of: path) }
      return snapshot
    } catch is MalformedIndex {}
    do {
      return try lines.format1Snapshot(base: FilePath.realFolder(of: path))
    } catch is MalformedIndex {
      return try decodeWhole()
    }
  }

  /// A snapshot that a refresh can trust whole and continue from: this one if its checksum holds and
  /// this release's reader made it, and else a copy of its records.
  package func continuable(_ snapshot: Snapshot) throws -> Snapshot {
    guard snapshot.origin == .written else { return snapshot }
    do {
      let isIntact = try snapshot.hasValidChecksum()
      if isIntact, snapshot.header.reader == FaceValue.revision { return snapshot }
      var index = try lines.recovered(
        header: snapshot.header, roots: try snapshot.storedRoots(), isIntact: isIntact)
      return try index.snapshot(
        base: snapshot.base,
        origin: isIntact ? .converted : .salvaged(isWhole: index.fontCount == snapshot.count))
    } catch is MalformedIndex {
      throw damage("its list of folders fails its check")
    }
  }

  package func damage(_ cause: String, reader: Int? = nil) -> FontdexError {
    FontdexError(
      damageTo: path, cause: cause,
      reader: reader ?? IndexOpening(of: file, size: size).reader ?? 0)
  }

  /// The remembered folders of a damaged index, and whether it was relative, if they can be read.
  package func salvagedRoots() -> (roots: [String], isRelative: Bool)? {
    guard let start = try? file.read(at: 0, count: min(size, 1 << 20)) else { return nil }
    let data = Data(start)
    // Format 2 has the key twice, first among the sections of its header.
    let name = Data("\"roots\"".utf8)
    guard let first = data.range(of: name),
      case let key = data[first.upperBound...].range(of: name) ?? first,
      let opening = data[key.upperBound...].firstIndex(of: UInt8(ascii: "["))
    else { return nil }
    // A path may hold a bracket too, so try each until the array decodes.
    for closing in data[opening...].indices.lazy.filter({ data[$0] == 0x5D }).prefix(256) {
      guard let roots = try? [String](json: data[opening...closing])
      else { continue }
      let isRelative = roots.contains { !$0.hasPrefix("/") }
      let base = FilePath.realFolder(of: path)
      return (isRelative ? roots.map { FilePath.resolve($0, against: base) } : roots, isRelative)
    }
    return nil
  }

  /// The records that are left in a file that doesn't open, under roots that were found elsewhere.
  package func salvaged(roots: [String], isRelative: Bool) throws -> Snapshot {
    let stated = try? IndexHeader(parsing: try file.read(at: 0, count: IndexHeader.paddedSize))
    let base = FilePath.realFolder(of: path)
    var index = try lines.recovered(
      header: IndexHeader(reader: 0, isRelative: isRelative),
      roots: isRelative ? roots.map { FilePath.relative($0, to: base) } : roots, isIntact: false)
    return try index.snapshot(
      base: base, origin: .salvaged(isWhole: index.fontCount == stated?.fontCount))
  }

  private func decodeWhole() throws -> Snapshot {
    let opening = IndexOpening(of: file, size: size)
    if opening.hasBlankFirstLine { throw damage("its first line is blank") }
    let notAnIndex = FontdexError(
      .notAnIndex, path: path, "not a fontdex index", remedy: .chooseAnotherFile)
    guard opening.looksLikeJSON else { throw notAnIndex }
    if opening.claimsToBeIndex, let version = opening.version { try checkSupport(of: version) }
    // A file whose version can't be found may be a newer release's, so it isn't called damaged.
    let isOurs = opening.claimsToBeIndex && (opening.version != nil || opening.isWholeFile)
    let bytes = size <= Self.sizeLimit ? try? file.read(at: 0, count: size) : nil
    guard let bytes, bytes.count(where: { $0 == 0x2C || $0 == 0x5B }) <= Self.valueLimit else {
      throw isOurs ? damage("it was changed, and is too large to decode whole") : notAnIndex
    }

    do {
      return try IndexDocument(json: bytes).snapshot(base: FilePath.realFolder(of: path))
    } catch {
      let label = try? IndexDocument.Label(json: bytes)
      guard isOurs || label?.format == "fontdex-index" else { throw notAnIndex }
      if let version = label?.version { try checkSupport(of: version) }
      throw damage(Self.cause(of: error), reader: label?.reader)
    }
  }

  private func checkSupport(of version: Int) throws {
    guard version > IndexHeader.currentVersion else { return }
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
