import FontdexCompression

enum ZipMethod: Int {
  case stored = 0
  case deflate = 8
  case deflate64 = 9
}

func zipArchive(_ files: [(name: String, bytes: [UInt8])], method: ZipMethod = .deflate) -> [UInt8]
{
  zipArchive(rawNames: files.map { (Array($0.name.utf8), $0.bytes) }, method: method)
}

func zipArchive(rawNames files: [(name: [UInt8], bytes: [UInt8])], method: ZipMethod = .deflate)
  -> [UInt8]
{
  func numbers(_ width: Int, _ values: Int...) -> [UInt8] {
    values.flatMap { value in (0..<width).map { UInt8(value >> (8 * $0) & 0xFF) } }
  }
  var body: [UInt8] = []
  var directory: [UInt8] = []
  for (name, bytes) in files {
    let stored = method == .stored ? bytes : deflated(bytes)
    var header = numbers(2, 20, 0, method.rawValue, 0, 0)
    header += numbers(4, Int(ZipArchive.checksum(of: bytes)), stored.count, bytes.count)
    header += numbers(2, name.count, 0)
    let listed: [[UInt8]] = [
      [0x50, 0x4B, 1, 2, 20, 0], header, numbers(2, 0, 0, 0), numbers(4, 0, body.count), name,
    ]
    directory += listed.joined()
    body += [[0x50, 0x4B, 3, 4], header, name, stored].joined()
  }
  let end: [[UInt8]] = [
    [0x50, 0x4B, 5, 6], numbers(2, 0, 0, files.count, files.count),
    numbers(4, directory.count, body.count), [0, 0],
  ]
  return body + directory + Array(end.joined())
}

/// One last block with Deflate's fixed codes, in which each byte is a literal.
private func deflated(_ bytes: [UInt8]) -> [UInt8] {
  var (stream, bitCount): ([UInt8], Int) = ([], 0)
  func write(_ code: Int, length: Int) {
    for place in (0..<length).reversed() {
      if bitCount % 8 == 0 { stream.append(0) }
      stream[bitCount / 8] |= UInt8(code >> place & 1) << (bitCount % 8)
      bitCount += 1
    }
  }
  write(0b110, length: 3)
  for byte in bytes.map(Int.init) {
    if byte < 144 { write(0x30 + byte, length: 8) } else { write(0x100 + byte, length: 9) }
  }
  write(0, length: 7)
  return stream
}
