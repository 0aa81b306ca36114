import FontdexSupport

/// Brings a font's bytes into memory: from a file, or out of a compressed stream.
package protocol ByteSupplier: AnyObject {
  /// A window that holds a range, which lies within the supplier's bytes, and perhaps more. Its
  /// memory must come from the store, or last as long as the supplier.
  func window(holding range: Range<Int>, in store: inout PartStore) throws(ParseError)
    -> ByteSource.Window
}

/// Where parsers get a font's bytes. They ask only for the parts that they need, and most of those
/// lie in a window that has been read already. One source can serve many files in turn.
package final class ByteSource {
  package struct Window: BitwiseCopyable {
    let start: Int
    let bytes: Bytes

    package init(start: Int, bytes: Bytes) {
      self.start = start
      self.bytes = bytes
    }
  }

  /// Drawing a glyph goes back and forth among a few places, so the latest windows are enough.
  private static var searchedCount: Int { 24 }

  // A source belongs to one thread, and no supplier calls the source that it serves.
  @exclusivity(unchecked) package private(set) var count: Int = 0
  @exclusivity(unchecked) private var supplier: (any ByteSupplier)?
  @exclusivity(unchecked) private var store: PartStore
  @exclusivity(unchecked) private var windows: UniqueBuffer<Window> = UniqueBuffer(capacity: 32)
  @exclusivity(unchecked) private var current: Window = Window(start: 0, bytes: .empty)

  /// - Parameter capacity: How many bytes of windows it keeps room for.
  package init(capacity: Int) { store = PartStore(capacity: capacity) }

  package convenience init(_ supplier: any ByteSupplier, count: Int) {
    self.init(capacity: 1 << 15)
    open(supplier, count: count)
  }

  /// A font that is in memory already.
  package convenience init(_ bytes: SharedBytes) {
    self.init(MemorySupplier(bytes), count: bytes.buffer.count)
  }

  package convenience init(copying bytes: some Collection<UInt8>) {
    self.init(SharedBytes(copying: bytes))
  }

  /// Turns to other bytes. Nothing that was parsed from those before may be used again.
  package func open(_ supplier: any ByteSupplier, count: Int) {
    self.supplier = supplier
    self.count = count
    forgetWindows()
  }

  package func open(_ bytes: SharedBytes) { open(MemorySupplier(bytes), count: bytes.buffer.count) }

  /// Exactly `count` bytes; `truncated` if they lie past the end. They last as long as the source,
  /// or until it opens something else or releases its parts.
  @inline(__always)
  package func part(at offset: Int, count: Int) throws(ParseError) -> Bytes {
    if !current.bytes.holds(count, at: offset &- current.start) {
      try turn(to: offset, count: count)
    }
    return try current.bytes.part(at: offset &- current.start, count: count)
  }

  /// The same for bytes that the caller keeps, which may be more than the source could hold.
  package func copy(at offset: Int, count wanted: Int) throws(ParseError) -> [UInt8] {
    guard offset >= 0, wanted >= 0, wanted <= count - offset, let supplier else { throw .truncated }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(wanted)
    var scratch = PartStore(capacity: min(wanted, 1 << 20) + 4096)
    while bytes.count < wanted {
      let start = offset + bytes.count
      let length = min(wanted - bytes.count, 1 << 20)
      let window = try supplier.window(holding: start..<start + length, in: &scratch)
      bytes += try window.bytes.part(at: start - window.start, count: length).raw
      scratch.removeAll()
    }
    return bytes
  }

  /// Another source of the same bytes, which has read a range of them in one go.
  func reopened(holding range: Range<Int>) throws(ParseError) -> ByteSource {
    guard let supplier else { throw .truncated }
    let source = ByteSource(capacity: range.count + (1 << 15))
    source.open(supplier, count: count)
    _ = try source.part(at: range.lowerBound, count: range.count)
    return source
  }

  /// Frees the parts that it has given, if they take much memory. If it returns true, nothing that
  /// was parsed from them may be used again.
  func releaseParts() -> Bool {
    guard store.isLarge else { return false }
    forgetWindows()
    return true
  }

  private func forgetWindows() {
    windows.removeAll()
    store.removeAll()
    current = Window(start: 0, bytes: .empty)
  }

  @inline(never)
  private func turn(to offset: Int, count wanted: Int) throws(ParseError) {
    guard offset >= 0, wanted >= 0, wanted <= count &- offset else { throw .truncated }
    let known = windows.withElements { windows in
      windows.suffix(Self.searchedCount).last {
        offset >= $0.start && offset &+ wanted &- $0.start <= $0.bytes.count
      }
    }
    if let known {
      current = known
      return
    }
    guard wanted > 0, let supplier else {
      current = Window(start: offset, bytes: .empty)
      return
    }
    current = try supplier.window(holding: offset..<offset &+ wanted, in: &store)
    windows.append(current)
  }
}

private final class MemorySupplier: ByteSupplier {
  private let bytes: SharedBytes

  init(_ bytes: SharedBytes) { self.bytes = bytes }

  func window(holding range: Range<Int>, in store: inout PartStore) -> ByteSource.Window {
    ByteSource.Window(start: 0, bytes: Bytes(bytes.buffer))
  }
}
