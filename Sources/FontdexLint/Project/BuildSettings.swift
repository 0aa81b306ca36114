import FontdexFormats
import FontdexSupport
import Foundation

/// The build settings of one target in one configuration.
struct BuildSettings {
  private var values: [String: [String]]
  /// The settings that depend on the SDK.
  private var conditional: Set<String> = []

  init(_ values: [String: String]) { self.values = values.mapValues { [$0] } }

  /// Overrides settings with those of a project file. One that depends on the SDK adds a value.
  mutating func add(_ settings: [String: Any]) {
    for (key, value) in settings.ordered(by: { $0.key < $1.key }) {
      guard
        let text = value as? String
          ?? (value as? [String])?.map({ "\"\($0)\"" }).joined(separator: " ")
      else { continue }
      set(key, to: text)
    }
  }

  /// Overrides settings with those of an `.xcconfig` file, and of the files that it includes.
  mutating func add(fileAt path: String) {
    var visited: Set<String> = []
    add(fileAt: path, visited: &visited)
  }

  private mutating func add(fileAt path: String, visited: inout Set<String>) {
    guard visited.count < 64, visited.insert(path).inserted, let file = try? TextFile(path: path)
    else { return }
    for whole in String(decoding: file.bytes, as: UTF8.self).split(whereSeparator: \.isNewline) {
      let line = whole.components(separatedBy: "//")[0].trimmingCharacters(in: .whitespaces)
      if line.hasPrefix("#include"), let name = line.split(separator: "\"").dropFirst().first {
        add(
          fileAt: FilePath.resolve(String(name), against: FilePath.parent(of: path)),
          visited: &visited)
      } else if let equals = line[
        (line.prefix { $0 != " " }.lastIndex(of: "]") ?? line.startIndex)...
      ].firstIndex(of: "=") {
        set(
          line[..<equals].trimmingCharacters(in: .whitespaces),
          to: line[equals...].dropFirst().trimmingCharacters(in: CharacterSet(charactersIn: " \t;"))
        )
      }
    }
  }

  private mutating func set(_ key: String, to text: String) {
    let name = String(key.prefix { $0 != "[" })
    if name != key { conditional.insert(name) }
    values[name] = name == key ? [text] : (values[name] ?? []) + [text]
  }

  /// The values of a setting, with the settings that they name filled in where those are known.
  subscript(name: String) -> [String] { (values[name] ?? []).map(expanding) }

  func expanding(_ value: String) -> String {
    var text = value
    for _ in 0..<16 where text.utf8.count < 1 << 16 {
      guard let open = text.lastIndex(of: "$"),
        let close = text[open...].firstIndex(where: { $0 == ")" || $0 == "}" })
      else { break }
      let inner = String(text[open..<close].dropFirst(2).prefix { $0 != ":" })
      guard let replacement = inner == "inherited" ? "" : values[inner]?.first else { break }
      text.replaceSubrange(open...close, with: replacement)
    }
    return text
  }

  /// Those of some files that `EXCLUDED_SOURCE_FILE_NAMES` leaves out on every system.
  func excludedFiles(among paths: Set<String>) -> Set<String> {
    let key = "EXCLUDED_SOURCE_FILE_NAMES"
    guard !conditional.contains(key), let excluding = words(of: key).nonEmpty else { return [] }
    let including = words(of: "INCLUDED_SOURCE_FILE_NAMES")
    return paths.filter { path in
      func matches(_ pattern: String) -> Bool {
        pattern.contains("/")
          ? fnmatch(pattern.hasPrefix("/") ? pattern : "*/" + pattern, path, 0) == 0
          : fnmatch(pattern, FilePath.name(of: path), 0) == 0
      }
      return excluding.contains(where: matches) && !including.contains(where: matches)
    }
  }

  /// The words of a setting that is a list. Quotes hold a word with spaces together.
  func words(of name: String) -> [String] {
    self[name].flatMap { value in
      value.components(separatedBy: "\"").enumerated().flatMap { position, part in
        position % 2 == 1 ? [part] : part.split { $0.isWhitespace || $0 == "," }.map(String.init)
      }
    }
  }
}
