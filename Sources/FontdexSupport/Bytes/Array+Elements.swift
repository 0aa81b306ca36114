// In Swift 6.0 the standard library's forms of these lose the type of the error that is thrown.
extension Array {
  @inlinable @inline(__always)
  package func withElements<Value, Failure>(
    _ body: (UnsafeBufferPointer<Element>) throws(Failure) -> Value
  ) throws(Failure) -> Value {
    try withUnsafeBufferPointer { elements in
      Result { () throws(Failure) in try body(elements) }
    }.get()
  }

  @inlinable @inline(__always)
  package mutating func withMutableElements<Value, Failure>(
    _ body: (UnsafeMutableBufferPointer<Element>) throws(Failure) -> Value
  ) throws(Failure) -> Value {
    try withUnsafeMutableBufferPointer { elements in
      Result { [elements] () throws(Failure) in try body(elements) }
    }.get()
  }
}
