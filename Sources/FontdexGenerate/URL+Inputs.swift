import Foundation
import PackagePlugin

// A plugin can't depend on a library, so FontdexCheck has a link to this file.
extension URL {
  var filePath: String { path(percentEncoded: false) }

  var isFont: Bool { ["ttf", "otf", "ttc", "otc"].contains(pathExtension.lowercased()) }

  /// The file itself, or all that a folder holds. A folder that is copied whole is one resource.
  var files: [URL] {
    let names = (try? FileManager.default.subpathsOfDirectory(atPath: filePath)) ?? []
    guard !names.isEmpty else { return [self] }
    return names.sorted().map { appending(path: $0) }.filter {
      !$0.lastPathComponent.hasPrefix(".")
    }
  }

  /// The first `.fontdex.json` in some folders, if there is one.
  static func settings(in folders: [URL]) -> [URL] {
    Array(
      folders.map { $0.appending(path: ".fontdex.json") }.filter {
        FileManager.default.fileExists(atPath: $0.filePath)
      }.prefix(1))
  }
}

extension Target {
  /// In Swift 6.0 only the kinds of target know their folders, and not this protocol.
  func folder(in package: Package) -> URL {
    (self as? SwiftSourceModuleTarget)?.directoryURL
      ?? (self as? ClangSourceModuleTarget)?.directoryURL ?? package.directoryURL
  }
}
