import FontdexCompression
import FontdexModel
import FontdexOpenType
import FontdexSupport

/// The fonts of a zip archive, each under a name that leads to that one member and no other.
package struct FontArchive: Sendable {
  /// A review opens each member by itself, and must not list the archive again each time.
  private static let recent: Locked<[FontArchive]> = Locked([])

  package let stamp: Stamp
  /// How many of its members are called like zip archives. They aren't opened.
  package private(set) var nestedCount: Int = 0
  /// The members that begin as fonts do, or are named like them.
  private var members: [[UInt8]: Result<ZipArchive.Entry, ParseError>] = [:]
  private var zip: ZipArchive

  package var names: some Collection<[UInt8]> { members.keys }

  /// `nil` if the file doesn't begin as a zip archive does.
  package static func of(_ file: OpenFile) throws(ParseError) -> FontArchive? {
    let stamp = Stamp(file.status)
    if let known = recent.withValue({ $0.last { $0.stamp == stamp } }) { return known }
    guard ZipArchive.begins((try? file.read(at: 0, count: 4)) ?? []) else { return nil }
    let archive = try ParseError.catching { try FontArchive(file, stamp: stamp) }
    recent.withValue { recent in
      while recent.reduce(0, { $0 + 100 + $1.zip.entries.count }) > 50_000 { recent.removeFirst() }
      recent.append(archive)
    }
    return archive
  }

  private init(_ file: OpenFile, stamp: Stamp) throws {
    self.stamp = stamp
    zip = try ZipArchive(size: file.status.size) { try file.read(at: $0, count: $1) }
    for (position, entry) in zip.entries.enumerated() where entry.nameBytes.last != 0x2F {
      var name = Self.name(of: entry)
      if FilePath.name(of: name).withBytes(ContainerFormat.isNamedLikeArchive) {
        nestedCount += 1
      }
      guard
        ContainerFormat.fontExtensions.contains(FilePath.fileExtension(of: name))
          || beginsAsFont(entry, in: file)
      else { continue }
      while name.isEmpty || members[Array(name.utf8)] != nil {
        name = "#\(position + 1)" + (name.isEmpty ? "" : "/" + name)
      }
      members[Array(name.utf8)] = Result { () throws(ParseError) in
        try ParseError.catching { try zip.admit(entry) }
        return entry
      }
    }
  }

  private func beginsAsFont(_ entry: ZipArchive.Entry, in file: OpenFile) -> Bool {
    guard
      let start = try? zip.start(of: entry, count: 4, read: { try file.read(at: $0, count: $1) })
    else {
      // Nothing else tells what it is, so it must be reported.
      return FilePath.fileExtension(of: Self.name(of: entry)).isEmpty
    }
    let signature = start.prefix(4).reduce(0) { $0 << 8 | UInt32($1) }
    return start.count >= 4 && Container.Kind(signature: Tag(rawValue: signature)) != nil
  }

  /// A path below the archive. Bytes that aren't UTF-8 are spelled as in a URL, since the archive doesn't
  /// say which code page they are in.
  private static func name(of entry: ZipArchive.Entry) -> String {
    let bytes = entry.nameBytes.suffix(1000)
    let isText =
      !bytes.contains(0) && String(decoding: bytes, as: UTF8.self).utf8.elementsEqual(bytes)
    let spelled: [UInt8] = bytes.flatMap { (byte: UInt8) -> [UInt8] in
      if isText { return [byte == 0x5C ? 0x2F : byte] }
      if (0x20..<0x7F).contains(byte), byte != 0x5C { return [byte] }
      return [0x25] + Array(String(0x100 + Int(byte), radix: 16, uppercase: true).utf8.dropFirst())
    }
    return spelled.split(separator: 0x2F).map { String(decoding: $0, as: UTF8.self) }
      .filter { $0 != "." }.map { $0 == ".." ? "%2E%2E" : $0 }.joined(by: "/")
  }

  /// `nil` if it has no such member.
  func size(of name: some Sequence<UInt8>) -> Int? {
    members[Array(name)].map { (try? $0.get().size) ?? 0 }
  }

  /// Unpacks a member.
  package func contents(of name: some Sequence<UInt8>, in file: OpenFile) throws(ParseError)
    -> SharedBytes
  {
    guard stamp.likeness(to: file.status) != .different, let entry = try members[Array(name)]?.get()
    else { throw .changed }
    return SharedBytes(
      copying: try ParseError.catching {
        try zip.contents(of: entry) { try file.read(at: $0, count: $1) }
      })
  }
}

extension ParseError {
  fileprivate static func catching<Value>(_ work: () throws -> Value) throws(ParseError) -> Value {
    do {
      return try work()
    } catch let failure as ZipArchive.Failure {
      switch failure.kind {
      case .damaged: throw .damaged(failure.reason)
      case .unsupported: throw .unreadable(failure.reason)
      case .overLimit: throw .overLimit(failure.reason)
      }
    } catch {
      throw .unreadable((error as? SystemError)?.reason ?? "\(error)")
    }
  }
}
