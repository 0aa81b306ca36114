#if canImport(Glibc)
  import Glibc

  // Swift's view of the C library leaves out `malloc.h`.
  @_silgen_name("mallopt") private func setAllocatorOption(_ option: Int32, _ value: Int32) -> Int32
#endif

extension Platform {
  /// Has glibc take memory from the system in large steps, and reuse arrays' memory. Each of its usual
  /// small steps stalls the other threads, which costs a full index 8%.
  /// This affects the whole process, so only the command calls it.
  package static func growHeapsInLargeSteps() {
    #if canImport(Glibc)
      let (topPad, mapThreshold): (Int32, Int32) = (-2, -3)
      _ = setAllocatorOption(topPad, 8 << 20)
      _ = setAllocatorOption(mapThreshold, 4 << 20)
    #endif
  }

  /// Asks for large pages in the room that an array is about to fill, which spares 500 faults for each.
  package static func useLargePages(forRoomIn bytes: [UInt8]) {
    #if canImport(Glibc)
      let (page, hugePageAdvice): (UInt, Int32) = (2 << 20, 14)
      bytes.withUnsafeBytes { used in
        let address = UInt(bitPattern: used.baseAddress)
        let (start, end) = (
          (address + page - 1) / page * page, (address + UInt(bytes.capacity)) / page * page
        )
        if start < end {
          _ = madvise(UnsafeMutableRawPointer(bitPattern: start), Int(end - start), hugePageAdvice)
        }
      }
    #endif
  }
}
