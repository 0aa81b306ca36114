/// A growing list of plain values that is never shared. An array costs several times as much to
/// make, and checks before each small write that nobody else holds it.
@usableFromInline package struct UniqueBuffer<Element: BitwiseCopyable>: ~Copyable {
  @usableFromInline var storage: UnsafeMutablePointer<Element>
  @usableFromInline var capacity: Int
  @usableFromInline package internal(set) var count: Int = 0

  @inlinable package init(capacity: Int) {
    self.capacity = capacity
    storage = .allocate(capacity: capacity)
  }

  @inlinable package init(repeating element: Element, count: Int) {
    self.init(capacity: count)
    claim(count).initialize(repeating: element, count: count)
  }

  @inlinable deinit { storage.deallocate() }

  @inlinable package subscript(index: Int) -> Element {
    @inline(__always) get {
      precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
      return storage[index]
    }
    @inline(__always) set {
      precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
      storage[index] = newValue
    }
  }

  @inlinable @inline(__always)
  package func withElements<Result, Failure>(
    _ body: (UnsafeBufferPointer<Element>) throws(Failure) -> Result
  ) throws(Failure) -> Result {
    try body(UnsafeBufferPointer(start: storage, count: count))
  }

  @inlinable @inline(__always)
  package mutating func append(_ element: Element) { claim(1).initialize(to: element) }

  @inlinable @inline(__always)
  package mutating func removeLast(_ removed: Int) {
    precondition(removed >= 0 && removed <= count)
    count &-= removed
  }

  /// Keeps the memory for what comes next.
  @inlinable package mutating func removeAll() { count = 0 }

  @inlinable package mutating func sort(by precedes: (Element, Element) -> Bool) {
    var elements = UnsafeMutableBufferPointer(start: storage, count: count)
    elements.sort(by: precedes)
  }

  /// The place for the next elements, which the caller must fill.
  @inlinable @inline(__always)
  package mutating func claim(_ length: Int) -> UnsafeMutablePointer<Element> {
    if length > capacity &- count { grow(by: length) }
    count &+= length
    return storage + (count &- length)
  }

  @inlinable @inline(never)
  mutating func grow(by length: Int) {
    capacity = 2 * (count + length)
    let larger = UnsafeMutablePointer<Element>.allocate(capacity: capacity)
    larger.initialize(from: storage, count: count)
    storage.deallocate()
    storage = larger
  }
}
