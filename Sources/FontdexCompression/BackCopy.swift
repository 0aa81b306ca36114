extension UnsafeMutablePointer<UInt8> {
  /// What `copyBack` copies at once, and so the room that an output needs beyond its end.
  static var copyChunk: Int { 16 }

  /// Repeats earlier output here. The source may overlap what is written. The caller has checked
  /// that the source starts, and the copy ends, within the output.
  @inline(__always)
  func copyBack(distance: Int, length: Int) {
    let source = self + (0 &- distance)
    if _slowPath(distance < length), distance < Self.copyChunk {
      for index in 0..<length { self[index] = source[index] }
      return
    }
    // What this writes beyond the end is written again by what follows.
    var index = 0
    repeat {
      let chunk = UnsafeRawPointer(source + index).loadUnaligned(as: SIMD16<UInt8>.self)
      UnsafeMutableRawPointer(self + index).storeBytes(of: chunk, as: SIMD16<UInt8>.self)
      index &+= Self.copyChunk
    } while _slowPath(index < length)
  }
}
