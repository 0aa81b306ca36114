import Fontdex
import FontdexSupport
import Foundation

/// fontconfig, set up to see one folder and to keep its cache in another.
struct Fontconfig {
  let cache: String
  private let configuration: String

  init?(folder: String, scratch: String) throws {
    guard ["fc-list", "fc-match", "fc-scan"].allSatisfy({ Program.find($0) != nil }) else {
      return nil
    }
    cache = "\(scratch)/fontconfig"
    configuration = "\(scratch)/fonts.conf"
    let text =
      "<fontconfig><dir>\(folder.escapedForMarkup)</dir><cachedir>\(cache.escapedForMarkup)</cachedir></fontconfig>"
    try text.write(toFile: configuration, atomically: true, encoding: .utf8)
  }

  func program(_ name: String, _ arguments: String...) -> Program {
    var program = Program(words: [Program.find(name) ?? name] + arguments)
    program.environment["FONTCONFIG_FILE"] = configuration
    return program
  }

  /// `fc-cache` sleeps two seconds after writing; `fc-list` builds the same cache without that.
  var building: Program {
    var program = program("fc-list", "none")
    program.prepare = { try? FileManager.default.removeItem(atPath: cache) }
    return program
  }

  var cacheBytes: Int {
    ((try? FileManager.default.contentsOfDirectory(atPath: cache)) ?? [])
      .reduce(0) { $0 + (FileStatus(path: "\(cache)/\($1)")?.size ?? 0) }
  }

  /// A name as it must stand in a pattern.
  static func escaped(_ name: String) -> String {
    name.escaping { "\\-:,".unicodeScalars.contains($0) ? "\\\($0)" : nil }
  }
}
