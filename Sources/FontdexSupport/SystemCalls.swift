import Foundation

/// A failed system call.
package struct SystemError: Error {
  package let code: Int32

  package init(_ code: Int32 = errno) { self.code = code }

  package var isAbsence: Bool { code == ENOENT || code == ENOTDIR }
  package var reason: String { String(cString: strerror(code)).lowercased() }
}

/// What `stat` says, with links followed.
package struct FileStatus: Sendable {
  /// The same for every path to one file.
  package struct Identity: Hashable, Sendable {
    package let device: UInt64
    package let inode: UInt64
  }

  package private(set) var raw: stat = stat()

  package init?(path: String) {
    guard stat(path, &raw) == 0 else { return nil }
  }

  package init?(name: UnsafePointer<CChar>, in folder: Int32) {
    guard fstatat(folder, name, &raw, 0) == 0 else { return nil }
  }

  package init(descriptor: Int32) { fstat(descriptor, &raw) }

  package var isFolder: Bool { raw.st_mode & S_IFMT == S_IFDIR }
  package var isRegular: Bool { raw.st_mode & S_IFMT == S_IFREG }
  package var isPipe: Bool { raw.st_mode & S_IFMT == S_IFIFO }
  package var size: Int { Int(clamping: raw.st_size) }
  package var identity: Identity {
    Identity(device: UInt64(truncatingIfNeeded: raw.st_dev), inode: UInt64(raw.st_ino))
  }
}

/// An open file or folder, closed when released.
package final class OpenFile: Sendable {
  package let descriptor: Int32

  /// Never waits: opening a pipe would otherwise block until someone writes to it.
  package init(
    _ name: UnsafePointer<CChar>, in folder: Int32 = AT_FDCWD, flags: Int32 = O_RDONLY,
    mode: mode_t = 0o666
  ) throws(SystemError) {
    let opened = openat(folder, name, flags | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, mode)
    guard opened >= 0 else { throw SystemError() }
    descriptor = opened
  }

  deinit { close(descriptor) }

  package var status: FileStatus { FileStatus(descriptor: descriptor) }

  /// Fewer than `count` bytes only at the end of the file.
  package func read(at offset: Int, count: Int) throws(SystemError) -> [UInt8] {
    var result = 0
    let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      result = fill(UnsafeMutableRawBufferPointer(start: buffer.baseAddress, count: count), offset)
      filled = max(result, 0)
    }
    guard result >= 0 else { throw SystemError(Int32(-result)) }
    return bytes
  }

  /// Reads into a part of a buffer that is used again, and returns the number of bytes read.
  package func read(at offset: Int, into buffer: inout [UInt8], in range: Range<Int>)
    throws(SystemError) -> Int
  {
    precondition(range.lowerBound >= 0 && range.upperBound <= buffer.count)
    return try buffer.withUnsafeMutableBufferPointer { buffer throws(SystemError) in
      try read(at: offset, into: UnsafeMutableRawBufferPointer(buffer.extracting(range)))
    }
  }

  /// Returns the number of bytes read.
  package func read(at offset: Int, into buffer: UnsafeMutableRawBufferPointer) throws(SystemError)
    -> Int
  {
    let result = fill(buffer, offset)
    guard result >= 0 else { throw SystemError(Int32(-result)) }
    return result
  }

  /// The count, or the negated error code.
  private func fill(_ buffer: UnsafeMutableRawBufferPointer, _ offset: Int) -> Int {
    guard let base = buffer.baseAddress else { return 0 }
    var filled = 0
    while filled < buffer.count {
      let count = pread(descriptor, base + filled, buffer.count - filled, off_t(offset + filled))
      if count == 0 { break }
      if count > 0 { filled += count } else if errno != EINTR { return -Int(errno) }
    }
    return filled
  }

  package func write(_ bytes: ArraySlice<UInt8>, at offset: Int) throws(SystemError) {
    var rest = bytes
    while !rest.isEmpty {
      let position = off_t(offset + bytes.count - rest.count)
      let count = rest.withUnsafeBytes { pwrite(descriptor, $0.baseAddress, $0.count, position) }
      if count >= 0 { rest = rest.dropFirst(count) } else if errno != EINTR { throw SystemError() }
    }
  }
}

/// A folder that is open for listing.
package final class FolderStream {
  package enum EntryKind { case file, folder, link, other }

  private let descriptor: Int32
  private let nextEntry: () -> UnsafeMutablePointer<dirent>?
  private let close: () -> Void

  package init(path: String) throws(SystemError) {
    // The stream's type differs between systems, so only closures hold it.
    guard let stream = opendir(path) else { throw SystemError() }
    descriptor = dirfd(stream)
    nextEntry = { readdir(stream) }
    close = { closedir(stream) }
  }

  deinit { close() }

  package var status: FileStatus { FileStatus(descriptor: descriptor) }

  /// Gives each name with its closing NUL.
  package func forEachEntry(_ body: (UnsafeBufferPointer<UInt8>, EntryKind) -> Void)
    throws(SystemError)
  {
    let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
    while true {
      errno = 0
      guard let entry = nextEntry() else { break }
      let name = (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self)
      let bytes = UnsafeBufferPointer(
        start: UnsafeRawPointer(name).assumingMemoryBound(to: UInt8.self), count: strlen(name) + 1)
      if bytes.count <= 3 && bytes.dropLast().allSatisfy({ $0 == UInt8(ascii: ".") }) { continue }
      body(bytes, kind(of: name, type: Int(entry.pointee.d_type)))
    }
    if errno != 0 { throw SystemError() }
  }

  private func kind(of name: UnsafePointer<CChar>, type: Int) -> EntryKind {
    switch type {
    case Int(DT_REG): return .file
    case Int(DT_DIR): return .folder
    case Int(DT_LNK): return .link
    case Int(DT_UNKNOWN):
      var status = stat()
      guard fstatat(descriptor, name, &status, AT_SYMLINK_NOFOLLOW) == 0 else { return .other }
      let format = status.st_mode & S_IFMT
      return format == S_IFREG ? .file : format == S_IFDIR ? .folder : .link
    default: return .other
    }
  }
}

/// The first bytes of a file or a pipe, or of standard input if there is no path.
package func readStream(at path: String?, upTo limit: Int) throws(SystemError) -> [UInt8] {
  let descriptor = path.map { open($0, O_RDONLY | O_CLOEXEC | O_NOCTTY) } ?? STDIN_FILENO
  guard descriptor >= 0 else { throw SystemError() }
  defer { if path != nil { close(descriptor) } }
  var bytes: [UInt8] = []
  var chunk = [UInt8](repeating: 0, count: 1 << 14)
  while bytes.count < limit {
    let count = read(descriptor, &chunk, min(chunk.count, limit - bytes.count))
    if count == 0 { break }
    if count > 0 { bytes += chunk[..<count] } else if errno != EINTR { throw SystemError() }
  }
  return bytes
}

/// Writes at a descriptor's own position, and waits while a pipe is full.
package func writeAll(_ bytes: some ContiguousBytes, to descriptor: Int32) throws(SystemError) {
  let code: Int32 = bytes.withUnsafeBytes { bytes in
    var written = 0
    while let start = bytes.baseAddress, written < bytes.count {
      let count = write(descriptor, start + written, bytes.count - written)
      if count >= 0 {
        written += count
      } else if errno == EAGAIN {
        usleep(1000)
      } else if errno != EINTR {
        return errno
      }
    }
    return 0
  }
  guard code == 0 else { throw SystemError(code) }
}
