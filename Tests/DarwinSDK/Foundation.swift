// Just enough of Apple's signatures to type-check the sources on Linux. Nothing here runs.
// Add only what Apple documents for macOS 12, since nothing else checks Foundation's availability.

// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import Darwin
@_exported import Dispatch

public typealias TimeInterval = Double

public struct Date: Hashable, Codable, Sendable {
  public static var distantPast: Date { fatalError() }
  public init() {}
  public var timeIntervalSinceNow: TimeInterval { fatalError() }
}

public struct Locale: Sendable {}

open class NSObject {
  public init() {}
}

open class NSNumber: NSObject, @unchecked Sendable {
  open var objCType: UnsafePointer<CChar> { fatalError() }
  open var boolValue: Bool { fatalError() }
  open var int64Value: Int64 { fatalError() }
  open var uint64Value: UInt64 { fatalError() }
  open var doubleValue: Double { fatalError() }
}

public protocol LocalizedError: Error {
  var errorDescription: String? { get }
}

extension Error {
  public var localizedDescription: String { fatalError() }
}

open class NSError: NSObject, Error, @unchecked Sendable {
  open var userInfo: [String: Any] { fatalError() }
}

// The compiler calls this for `as NSError`.
public func _convertErrorToNSError(_ error: any Error) -> NSError { fatalError() }

public var NSDebugDescriptionErrorKey: String { fatalError() }

open class NSLock: NSObject, @unchecked Sendable {
  @available(*, noasync) open func lock() {}
  @available(*, noasync) open func unlock() {}
}

open class Thread: NSObject {
  open class func detachNewThread(_ block: @escaping @Sendable () -> Void) {}
}

open class ProcessInfo: NSObject, @unchecked Sendable {
  open class var processInfo: ProcessInfo { fatalError() }
  open var environment: [String: String] { fatalError() }
  open var activeProcessorCount: Int { fatalError() }
}
