import Fontdex
import FontdexSupport
import Foundation

/// A command that is timed as a whole process, with its output thrown away.
struct Program {
  struct Cost {
    let milliseconds: Double
    /// The time of all its threads together, with the kernel's work for them.
    let processorMilliseconds: Double
    let peakMegabytes: Double
  }

  let words: [String]
  var environment: [String: String] = ProcessInfo.processInfo.environment
  /// Runs before each timing, and isn't timed.
  var prepare: () throws -> Void = {}

  static func find(_ name: String) -> String? {
    let folders = (Platform.environment("PATH") ?? "").split(separator: ":")
    let candidates = name.contains("/") ? [name] : folders.map { "\($0)/\(name)" }
    return candidates.first(where: FileManager.default.isExecutableFile(atPath:))
  }

  /// Foundation's `Process` would add more time than a lookup takes.
  @discardableResult
  func run() throws -> Cost {
    try prepare()
    let arguments = words.map { strdup($0) } + [nil]
    let variables = environment.map { strdup("\($0.key)=\($0.value)") } + [nil]
    defer { for pointer in arguments + variables { free(pointer) } }
    var actions = Platform.emptySpawnActions
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0)
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO)

    var (process, status, usage): (pid_t, Int32, rusage) = (0, -1, rusage())
    let milliseconds = timed {
      if posix_spawn(&process, words[0], &actions, nil, arguments, variables) == 0 {
        wait4(process, &status, 0, &usage)
      }
    }
    // Finding nothing, status 1, is an answer too.
    guard status == 0 || status == 1 << 8 else {
      throw FontdexError(.invalidArgument, "this failed: \(words.joined(separator: " "))")
    }
    func spent(_ time: timeval) -> Double {
      1000 * Double(time.tv_sec) + Double(time.tv_usec) / 1000
    }
    return Cost(
      milliseconds: milliseconds,
      processorMilliseconds: spent(usage.ru_utime) + spent(usage.ru_stime),
      peakMegabytes: Double(usage.ru_maxrss * Platform.residentSizeUnit) / 1_048_576)
  }
}

/// In milliseconds.
func timed(_ work: () throws -> Void) rethrows -> Double {
  let start = DispatchTime.now().uptimeNanoseconds
  try work()
  return Double(DispatchTime.now().uptimeNanoseconds - start) / 1e6
}

extension [Double] {
  func percentile(_ percent: Int) -> Double {
    sorted()[Swift.min(count * percent / 100, count - 1)]
  }
}
