/// Bytes that never change or move, so threads can read them at once, which the compiler can't see.
package final class SharedBytes: @unchecked Sendable {
  package let buffer: UnsafeRawBufferPointer

  package init(copying bytes: some Collection<UInt8>) {
    let storage = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: bytes.count)
    _ = storage.initialize(fromContentsOf: bytes)
    buffer = UnsafeRawBufferPointer(storage)
  }

  deinit { buffer.deallocate() }
}
