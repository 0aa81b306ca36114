import Foundation

// libFuzzer's way in. Scripts/fuzz compiles this with FuzzTarget.swift; SwiftPM doesn't.

private let environment: [String: String] = ProcessInfo.processInfo.environment
private let target: FuzzTarget = FuzzTarget(rawValue: environment["FUZZ_TARGET"] ?? "") ?? .font
private let scratchFile: String = environment["FUZZ_SCRATCH"] ?? "fuzz-scratch"

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int) -> Int32 {
  _ = target.run(Array(UnsafeBufferPointer(start: start, count: count)), scratchFile: scratchFile)
  return 0
}
