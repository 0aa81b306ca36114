/// Room for what a stream expands to. Two zeros lie before it, as the context of the first literals.
final class BrotliOutput {
  typealias Pointer = UnsafeMutablePointer<UInt8>

  let start: Pointer

  /// It isn't cleared, so memory that the stream never reaches costs nothing.
  init(capacity: Int) {
    start = .allocate(capacity: 2 + capacity + Pointer.copyChunk) + 2
    (start - 2).initialize(repeating: 0, count: 2)
  }

  deinit { (start - 2).deallocate() }

  /// Only bytes that have been written.
  func bytes(in range: Range<Int>) -> UnsafeRawBufferPointer {
    UnsafeRawBufferPointer(start: start + range.lowerBound, count: range.count)
  }
}
