import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// Reads the files that say how a project is built.
struct BuildReader {
  private let files: ProjectFiles
  private(set) var targets: [Target] = []
  private(set) var lists: [FontList] = []
  private(set) var manifests: [PackageManifest] = []
  private(set) var comments: [String: [IgnoreComment]] = [:]
  private(set) var problems: [ScanProblem] = []

  init(_ files: ProjectFiles) { self.files = files }

  mutating func read() {
    var byPath: [String: FontList] = [:]
    forEach(files.paths(endingIn: "plist")) { reader, path in
      byPath[path] = try FontList(propertyListAt: path)
      if byPath[path]?.entries.isEmpty == false, let file = try? TextFile(path: path) {
        reader.comments[path] = IgnoreComment.all(in: file)
      }
    }
    let projects = files.paths(named: "project.pbxproj")
    let spellings =
      projects.isEmpty
      ? [:] : Dictionary(files.paths.map { ($0.lowercased(), $0) }) { first, _ in first }
    var claimed: Set<String> = []
    forEach(projects) { reader, path in
      var used: [String] = []
      let project = try XcodeProject(path: path, among: reader.files, spellings: spellings) {
        used.append($0)
        return byPath[$0]
      }
      // A project none of whose code is there is a leftover or a template.
      let sources = project.targets.flatMap(\.sources)
      guard
        project.targets.isEmpty || sources.contains(where: { spellings[$0.lowercased()] != nil })
      else { return }
      claimed.formUnion(used)
      let first = reader.targets.count
      for var target in project.targets {
        target.libraries = target.libraries.filter { project.targets[$0].kind == .library }.map {
          $0 + first
        }
        reader.targets.append(target)
      }
    }
    lists = byPath.filter {
      !claimed.contains($0.key) && (!$0.value.entries.isEmpty || $0.value.hasMacKey)
    }.ordered { $0.key < $1.key }.map(\.value)
    forEach(files.paths(endingIn: "yml", "yaml")) { reader, path in
      guard let file = try? TextFile(path: path), FontList.mayBe(in: file) else { return }
      reader.lists += FontList.all(inYAML: file)
      reader.comments[path] = IgnoreComment.all(in: file)
    }
    manifests = files.paths(named: "Package.swift").compactMap { try? TextFile(path: $0) }.map(
      PackageManifest.init)
  }

  /// A file that can't be read costs only itself.
  private mutating func forEach(
    _ paths: [String], _ read: (inout BuildReader, String) throws -> Void
  ) {
    for path in paths {
      do {
        try read(&self, path)
      } catch {
        problems.append(ScanProblem(error, path: path))
      }
    }
  }
}
