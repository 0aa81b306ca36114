/// The symbols of one prefix code, kept by length as they are read, so that they need no sorting.
/// Its builder owns the memory.
struct CodeLengths {
  /// The largest alphabet is that of Brotli's commands.
  static var symbolLimit: Int { BrotliCommands.alphabetSize }

  /// For each length, a row of table entries.
  private let rows: UnsafeMutablePointer<UInt16> = .allocate(capacity: 16 * symbolLimit)
  /// For each length, the end of its row so far.
  private let ends: UnsafeMutablePointer<UnsafeMutablePointer<UInt16>> = .allocate(capacity: 16)

  init() { removeAll() }

  func deallocate() {
    rows.deallocate()
    ends.deallocate()
  }

  func removeAll() {
    for length in 0..<16 { ends[length] = rows + length &* Self.symbolLimit }
  }

  /// Symbols come in their order, and at most `symbolLimit` of them.
  ///
  /// - Parameters:
  ///   - value: What reading the symbol gives: less than 4,095.
  ///   - length: Up to 15 bits, or 0 for a symbol that has no code.
  @inline(__always)
  func append(_ value: Int, length: Int) {
    let end = ends[length & 15]
    end.pointee = UInt16(truncatingIfNeeded: value &<< 4 | length)
    ends[length & 15] = end + 1
  }

  @inline(__always)
  subscript(length: Int) -> UnsafeBufferPointer<UInt16> {
    let row = rows + length &* Self.symbolLimit
    return UnsafeBufferPointer(start: row, count: ends[length] - row)
  }
}
