import Foundation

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
    return try buffer.withMutableElements { buffer throws(SystemError) in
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
