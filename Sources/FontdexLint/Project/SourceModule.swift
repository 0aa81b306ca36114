import FontdexFormats
import FontdexSupport
import Foundation

/// A folder of Swift that is taken to be compiled together: a package's target, or a folder beside an Xcode project.
package struct SourceModule {
  private let paths: [String]

  /// Outside any package or project, the files beside an absolute path are taken for its module.
  package init(holding path: String) {
    var folder = FilePath.parent(of: path)
    while case let parent = FilePath.parent(of: folder), parent != folder,
      !FilePath.name(of: folder).hasPrefix(".")
    {
      let isPackaged =
        FilePath.name(of: parent) == "Sources"
        && FileStatus(path: FilePath.join(FilePath.parent(of: parent), "Package.swift")) != nil
      if isPackaged || Self.names(in: parent).contains(where: { $0.hasSuffix(".xcodeproj") }) {
        paths = (try? ProjectFiles(folder: folder).paths(endingIn: "swift")) ?? []
        return
      }
      folder = parent
    }
    folder = FilePath.parent(of: path)
    paths = Self.names(in: folder).filter { $0.hasSuffix(".swift") }.map {
      FilePath.join(folder, $0)
    }
  }

  private static func names(in folder: String) -> [String] {
    (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
  }

  /// Where a type of that name is declared outside any other, in all files but one.
  package func declaration(ofType name: String, besides excluded: String?) -> SourceLocation? {
    TextFile.map(paths.filter { $0 != excluded }, holding: name) { file -> SourceLocation? in
      var (code, scope) = (TokenWindow(file.bytes), CodeScope())
      while let token = code.advance() {
        scope.step(over: token, in: code)
        if let type = code.isWord("typealias", at: code.position)
          ? code[code.position + 1] : scope.newType, scope.type.isNothing,
          !code.isWord("extension", at: code.position), code.text(of: type) == name
        {
          return file.location(at: Int(type.start))
        }
      }
      return nil
    }.compactMap { $0 }.first
  }
}
