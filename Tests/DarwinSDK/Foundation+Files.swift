// swift-format-ignore-file: AlwaysUseLowerCamelCase

public func NSHomeDirectory() -> String { fatalError() }

public struct URL: Hashable, Codable, Sendable {
  public init(fileURLWithPath path: String) {}
  public init(fileURLWithPath path: String, isDirectory: Bool) {}
  public var path: String { fatalError() }
  public var isFileURL: Bool { fatalError() }
  public var absoluteString: String { fatalError() }
  public func appendingPathComponent(_ pathComponent: String) -> URL { fatalError() }
}

open class FileManager: NSObject {
  open class var `default`: FileManager { fatalError() }
  open func contents(atPath path: String) -> Data? { fatalError() }
  open func fileExists(atPath path: String) -> Bool { fatalError() }
  open func contentsOfDirectory(atPath path: String) throws -> [String] { fatalError() }
}

public protocol ContiguousBytes {
  func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R
}

extension Array: ContiguousBytes where Element == UInt8 {}
extension ArraySlice: ContiguousBytes where Element == UInt8 {}

extension UnsafeRawBufferPointer: ContiguousBytes {
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    fatalError()
  }
}

extension UnsafeBufferPointer: ContiguousBytes where Element == UInt8 {
  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    fatalError()
  }
}

public struct Data: RandomAccessCollection, MutableCollection, RangeReplaceableCollection,
  ContiguousBytes, Hashable, Codable, Sendable
{
  public typealias Index = Int
  public typealias Indices = Range<Int>

  public struct SearchOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
  }

  public struct Base64EncodingOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
  }

  public init() {}
  public init<S: Sequence>(_ elements: S) where S.Element == UInt8 {}

  public var startIndex: Int { fatalError() }
  public var endIndex: Int { fatalError() }

  public subscript(index: Int) -> UInt8 {
    get { fatalError() }
    set { fatalError() }
  }

  public subscript(bounds: Range<Int>) -> Data {
    get { fatalError() }
    set { fatalError() }
  }

  public mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C)
  where C.Element == UInt8 {}

  public func base64EncodedString(options: Base64EncodingOptions = []) -> String { fatalError() }

  public func range(of dataToFind: Data, options: SearchOptions = [], in range: Range<Index>? = nil)
    -> Range<Index>?
  { fatalError() }

  public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
    fatalError()
  }
}
