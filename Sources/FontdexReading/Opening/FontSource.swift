import FontdexModel
import FontdexOpenType
import FontdexSupport
import Foundation

/// Where a font's bytes are: in a file, in a zip archive, or in memory. It alone opens them, and
/// tells whether they are still those that were described.
package struct FontSource: Sendable {
  /// The same for every path to one file or member.
  package struct Identity: Hashable, Sendable {
    fileprivate let file: FileStatus.Identity?
    fileprivate let name: [UInt8]
  }

  private enum Place {
    case file(OpenFile)
    case member([UInt8], of: FontArchive, in: OpenFile)
    case memory(SharedBytes)
  }

  package let path: String
  package let origin: FontOrigin
  package let size: Int
  package let identity: Identity
  private let place: Place

  /// A path may lead into a zip archive, as `Inter.zip/static/Inter-Bold.ttf` does.
  package init(path: String) throws {
    self.path = path
    let archivePath = FilePath.archive(holding: path)
    let file = try OpenFile(font: archivePath ?? path)
    let status = file.status
    origin = .file(Stamp(status))
    guard let archivePath else {
      (place, size) = (.file(file), status.size)
      identity = Identity(file: status.identity, name: [])
      return
    }
    let name = Array(path.utf8.dropFirst(archivePath.utf8.count + 1))
    let archive: FontArchive?
    do {
      archive = try FontArchive.of(file)
    } catch {
      throw FontdexError(error, path: archivePath)
    }
    guard let archive else { throw FontdexError(reading: path, SystemError(ENOTDIR)) }
    guard let size = archive.size(of: name) else {
      throw FontdexError(.notFound, path: path, "the zip archive holds no such font")
    }
    (place, self.size) = (.member(name, of: archive, in: file), size)
    identity = Identity(file: status.identity, name: name)
  }

  init(data: Data, name: String) {
    let bytes = SharedBytes(copying: data)
    self.init(bytes, hash: ContentHash.of(bytes.buffer, seed: 0), name: name)
  }

  private init(_ bytes: SharedBytes, hash: UInt64, name: String) {
    (path, size, place) = (name, bytes.buffer.count, .memory(bytes))
    origin = .memory(bytes, hash: hash)
    identity = Identity(file: nil, name: Array("\(hash) \(name)".utf8))
  }

  /// The source of a font that was described before. It fails if that now holds another font.
  package init(of font: FontDescriptor) throws {
    if case .memory(let bytes, let hash) = font.origin {
      self.init(bytes, hash: hash, name: font.path)
      return
    }
    try self.init(path: font.path)
    var likeness = Stamp.Likeness.unsure
    if case .file(let stamp) = font.origin { likeness = stamp.likeness(to: file?.status) }
    guard likeness == .same || likeness == .unsure && readsAsBefore(font) else {
      throw FontdexError(.changed, path: path)
    }
  }

  /// The file itself, or the archive that holds it.
  private var file: OpenFile? {
    switch place {
    case .file(let file), .member(_, _, let file): file
    case .memory: nil
    }
  }

  /// Its bytes. If the file is overwritten meanwhile, reading fails rather than mix two fonts.
  package func open() throws -> ByteSource {
    switch place {
    case .memory(let bytes): return ByteSource(bytes)
    case .member(let name, let archive, let file):
      return ByteSource(
        try reading { () throws(ParseError) in try archive.contents(of: name, in: file) })
    case .file(let file):
      guard case .file(let stamp) = origin else { throw FontdexError(.changed, path: path) }
      return ByteSource(FileSupplier(file, size: size, stamp: stamp), count: size)
    }
  }

  /// Runs a parser, and words its failure as the library's error.
  package func reading<Value>(_ parse: () throws(ParseError) -> Value) throws -> Value {
    do {
      return try parse()
    } catch {
      throw FontdexError(error, path: path)
    }
  }

  /// Gives its bytes a part at a time, for as long as `body` returns true.
  package func forEachPart(_ body: (_ offset: Int, [UInt8]) throws -> Bool) throws {
    let bytes = try open()
    for offset in stride(from: 0, to: size, by: 1 << 18) {
      let part = try reading { () throws(ParseError) in
        try bytes.copy(at: offset, count: min(size - offset, 1 << 18))
      }
      guard try body(offset, part) else { return }
    }
  }

  package func hasSameBytes(as other: FontSource) throws -> Bool {
    guard size == other.size, identity != other.identity else { return size == other.size }
    let others = try other.open()
    var isSame = true
    try forEachPart { offset, part in
      let otherPart = try other.reading { () throws(ParseError) in
        try others.copy(at: offset, count: part.count)
      }
      isSame = part.withUnsafeBufferPointer { own in
        otherPart.withUnsafeBufferPointer { compareBytes(own, $0) == 0 }
      }
      return isSame
    }
    return isSame
  }

  /// Reads a font again; `nil` if its face or instance is gone.
  package func describe(_ font: FontDescriptor) throws -> FontDescriptor? {
    let bytes = try open()
    var cache = ReadingCache()
    let faces = try reading { () throws(ParseError) in
      var reader = try FontReader(bytes, path: path)
      return try reader.faces(cache: &cache)
    }
    return faces.lazy.flatMap { [$0.font] + $0.instances }.first { $0.id == font.id }
  }

  private func readsAsBefore(_ font: FontDescriptor) -> Bool {
    guard let now = try? describe(font) else { return false }
    return now.postScriptName == font.postScriptName && now.version == font.version
      && now.glyphCount == font.glyphCount && now.characterCount == font.characterCount
      && now.axes == font.axes
  }
}

extension FontDescriptor {
  /// Whether other users may not read the font's file, and so shouldn't read a copy of it.
  package var hasPrivateFile: Bool { !isInMemory && FileStatus(holding: path)?.isPrivate == true }
}
