import Foundation

struct Outcome {
  let status: Int32
  let output: String
  let errors: String

  var lines: [String] { output.split(separator: "\n").map(String.init) }

  func json<Value>(_: Value.Type = [[String: Any]].self) throws -> Value? {
    try JSONSerialization.jsonObject(with: Data(output.utf8)) as? Value
  }
}

private final class BundleMarker {}

/// SwiftPM builds the executable beside the tests.
let fontdexPath: String = {
  let bundle = Bundle(for: BundleMarker.self).bundleURL
  return (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle)
    .appendingPathComponent("fontdex").path
}()

extension Scratch {
  /// Runs the command in this folder, with `default.json` as its default index.
  @discardableResult
  func fontdex(_ arguments: String...) throws -> Outcome {
    try shell(#"exec "$FONTDEX" "$@""#, arguments)
  }

  /// Runs a script in which `$FONTDEX` is the command.
  @discardableResult
  func shell(_ script: String, _ arguments: [String] = []) throws -> Outcome {
    let capture = try Scratch()
    let files = try ["output", "errors"].map { try capture.write($0, []) }
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/bin/bash")
    // Changing folder here, not through `Process`, leaves this process's own folder alone.
    process.arguments = ["-c", #"cd "$HOME" || exit; "# + script, "bash"] + arguments
    process.environment = ProcessInfo.processInfo.environment.merging(
      ["FONTDEX": fontdexPath, "FONTDEX_INDEX": self["default.json"].path, "HOME": root.path]) {
        $1
      }
    process.standardOutput = try FileHandle(forWritingTo: files[0])
    process.standardError = try FileHandle(forWritingTo: files[1])
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    // The test's thread blocks most signals, and a child would inherit that.
    var (none, blocked) = (sigset_t(), sigset_t())
    pthread_sigmask(SIG_SETMASK, &none, &blocked)
    defer { pthread_sigmask(SIG_SETMASK, &blocked, nil) }
    try process.run()
    finished.wait()
    return Outcome(
      status: process.terminationStatus, output: try capture.text("output"),
      errors: try capture.text("errors"))
  }
}
