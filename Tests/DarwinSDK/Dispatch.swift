// Just enough of Apple's signatures to type-check the sources on Linux. Nothing here runs.

@_exported import Darwin

public struct DispatchTime: Sendable {
  public static func now() -> DispatchTime { fatalError() }
  public var uptimeNanoseconds: UInt64 { fatalError() }
}

public class DispatchSemaphore: @unchecked Sendable {
  public init(value: Int) {}
  @discardableResult public func signal() -> Int { fatalError() }
  @available(*, noasync) public func wait() {}
}
