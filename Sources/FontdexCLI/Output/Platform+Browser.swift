import FontdexSupport
import Foundation

extension Platform {
  /// Hands a file to `$BROWSER`, or else to the system's opener, and doesn't wait for it.
  static func openInBrowser(_ path: String) {
    #if canImport(Darwin)
      let opener = "open"
    #else
      let opener = "xdg-open"
    #endif
    // The shell gets both as arguments, so neither is read as code.
    let words = [
      "sh", "-c", #""$0" "$1" </dev/null >/dev/null 2>&1 &"#, environment("BROWSER") ?? opener,
      path,
    ]
    let variables = ProcessInfo.processInfo.environment.map { "\($0)=\($1)" }
    let lists = [words, variables].map { $0.map { strdup($0) } + [nil] }
    defer { for text in lists.joined() { free(text) } }
    var process: pid_t = 0
    if posix_spawn(&process, "/bin/sh", nil, nil, lists[0], lists[1]) == 0 {
      waitpid(process, nil, 0)
    }
  }
}
