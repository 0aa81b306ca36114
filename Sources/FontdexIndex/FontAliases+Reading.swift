import FontdexFormats
import FontdexSupport
import Foundation

extension FontAliases {
  /// Reads a JSON object from names to lists of families, or the `<alias>` rules of a fontconfig file and of
  /// the files that it includes.
  public init(contentsOf url: URL) throws { try self.init(path: try url.filePath()) }

  package init(path: String) throws {
    let bytes = try TextFile(path: path).bytes
    if let lists = try? [String: [String]](json: bytes) {
      self.init(lists)
      return
    }
    let isXML = bytes.first { $0 > 0x20 } == UInt8(ascii: "<")
    let settings = isXML ? FontconfigSettings(path: path) : nil
    if let problem = settings?.problems.first {
      throw FontdexError(.unreadable, path: problem.path, problem.reason)
    }
    guard let aliases = settings?.aliases?.nonEmpty else {
      throw FontdexError(
        .invalidArgument, path: path,
        isXML
          ? "it has no <alias> rule without a <test>, and fontdex reads no other rules"
          : #"it is neither a fontconfig file nor a JSON object such as {"Corporate Sans": ["Inter"]}"#
      )
    }
    self = [:]
    for alias in aliases { add([alias.family], for: alias.name, isPreferred: alias.isPreferred) }
  }
}
