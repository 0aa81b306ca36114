import Foundation

/// A failed system call.
package struct SystemError: Error {
  package let code: Int32

  package init(_ code: Int32 = errno) { self.code = code }

  package var isAbsence: Bool { code == ENOENT || code == ENOTDIR }
  package var reason: String { String(cString: strerror(code)).lowercased() }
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
