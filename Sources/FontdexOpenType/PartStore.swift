/// The memory in which a source keeps the parts that it has given. Parts are laid end to end and
/// freed together, so reading a font allocates nothing once the store exists.
package struct PartStore: ~Copyable {
  private static var chunkSize: Int { 1 << 18 }

  private let first: UnsafeMutableRawBufferPointer
  private var further: [UnsafeMutableRawBufferPointer] = []
  private var free: UnsafeMutableRawBufferPointer
  private var furtherSize: Int = 0

  init(capacity: Int) {
    first = .allocate(byteCount: capacity, alignment: 16)
    free = first
  }

  deinit {
    first.deallocate()
    for chunk in further { chunk.deallocate() }
  }

  /// Whether it holds enough to be worth emptying between two faces of one file.
  var isLarge: Bool { furtherSize > Limit.heldBytes / 8 }

  @inline(__always)
  package mutating func allocate(_ count: Int) throws(ParseError) -> UnsafeMutableRawBufferPointer {
    if count > free.count { try addChunk(holding: count) }
    defer { free = UnsafeMutableRawBufferPointer(rebasing: free[count...]) }
    return UnsafeMutableRawBufferPointer(rebasing: free[..<count])
  }

  mutating func removeAll() {
    free = first
    guard furtherSize > 0 else { return }
    for chunk in further { chunk.deallocate() }
    further = []
    furtherSize = 0
  }

  mutating func add(_ bytes: [UInt8]) throws(ParseError) -> Bytes {
    let place = try allocate(bytes.count)
    bytes.withUnsafeBytes(place.copyMemory(from:))
    return Bytes(UnsafeRawBufferPointer(place))
  }

  private mutating func addChunk(holding count: Int) throws(ParseError) {
    let size = max(count, Self.chunkSize)
    try Limit.check(furtherSize + size, atMost: Limit.heldBytes, "bytes to read for one face")
    free = .allocate(byteCount: size, alignment: 16)
    further.append(free)
    furtherSize += size
  }
}
