import FontdexOpenType
import FontdexReading
import FontdexStorage
import FontdexSupport

/// Finds the files below some roots. Links are followed, and each folder is visited once: by a way
/// without links if there is one, else by the first in order. A trash folder is entered only as a root.
package struct FolderWalk: Sendable {
  static let depthLimit: Int = 128
  /// The reason of a root that holds nothing.
  static var emptiness: String { "empty" }

  private struct Pending {
    let path: String
    var depth: Int = 0
  }

  private struct Visit {
    var listing: FolderListing
    var identity: FileStatus.Identity?
    var folders: [Pending] = []
    var links: [Pending] = []
    var brokenLinks: [String] = []
    var problems: [ScanProblem] = []
    var failure: ScanProblem?
    var isEmpty: Bool = true
  }

  private(set) var listings: [FolderListing] = []
  private(set) var watched: [WatchedFolder] = []
  package private(set) var problems: [ScanProblem] = []
  /// Roots that gave nothing, and why.
  private(set) var unavailableRoots: [ScanProblem] = []
  /// Links that lead nowhere, as one to an unplugged disk does.
  private(set) var brokenLinks: Set<String> = []
  /// How many zip archives were found and not opened.
  private(set) var unopenedArchives: Int = 0
  private var visited: Set<FileStatus.Identity> = []
  private let roots: [String]
  private let workers: Workers
  private let isDataless: (@Sendable (FileStatus) -> Bool)?
  private let ownFiles: OwnFiles?
  private let skipsFolder: @Sendable (String) -> Bool
  private let leavesOut: (@Sendable (_ path: String) -> Bool)?

  /// Every file below a folder, but for those in subfolders whose names pass a test.
  package static func files(
    in folder: String, skippingFolders: @escaping @Sendable (String) -> Bool
  ) throws
    -> (paths: [String], problems: [ScanProblem])
  {
    let walk = try FolderWalk(
      roots: [folder], excluding: nil, options: ScanOptions(), skipsFolder: skippingFolders
    )
    let paths = walk.listings.flatMap { listing in
      listing.entries.map {
        FilePath.join(listing.path, String(decoding: listing.name(of: $0), as: UTF8.self))
      }
    }
    return (paths, walk.problems)
  }

  /// With `opensArchives`, a root that is a zip archive is listed as a folder is.
  package init(
    roots: [String], excluding ownFiles: OwnFiles?, options: ScanOptions,
    opensArchives: Bool = false,
    leavesOut: (@Sendable (_ path: String) -> Bool)? = nil,
    skipsFolder: @escaping @Sendable (String) -> Bool = { _ in false }
  ) throws {
    self.leavesOut = leavesOut
    self.skipsFolder = skipsFolder
    self.roots = roots
    workers = options.workers
    isDataless = options.isDataless
    self.ownFiles = ownFiles
    var direct: [Pending] = []
    var links: [Pending] = []
    var files: [String] = []
    for root in roots {
      let status = FileStatus(path: root)
      let error = SystemError()
      if status?.isFolder == true {
        if FilePath.resolved(root) == root {
          direct.append(Pending(path: root))
        } else {
          links.append(Pending(path: root))
        }
      } else {
        watched.append(WatchedFolder(path: root, stamp: Stamp(status)))
        if status != nil {
          files.append(root)
        } else {
          unavailableRoots.append(
            ScanProblem(path: root, reason: error.isAbsence ? "missing" : error.reason))
        }
      }
    }

    links += try descend(from: direct)
    while !links.isEmpty {
      let round = links.ordered { $0.path.precedesBytewise($1.path) }
      links = []
      for link in round { links += try descend(from: [link]) }
    }
    if !files.isEmpty {
      addNamedFiles(opensArchives ? files.filter { !addArchive(at: $0) } : files)
    }
    unopenedArchives += listings.reduce(0) { $0 + $1.archiveCount }
    listings.sort { $0.path.precedesBytewise($1.path) }
    watched.sort { $0.path.precedesBytewise($1.path) }
  }

  /// Lists a level at a time, and returns the links to folders that it met.
  private mutating func descend(from start: [Pending]) throws -> [Pending] {
    var links: [Pending] = []
    var level = start
    while !level.isEmpty {
      level.sort { $0.path.precedesBytewise($1.path) }
      var next: [Pending] = []
      // A part at a time, so that a wide level doesn't hold all of its visits at once.
      for start in stride(from: 0, to: level.count, by: 2048) {
        let part = Array(level[start...].prefix(2048))
        let visits = try workers.map(part.count, jobsPerThread: 4) { [self] in visit(part[$0]) }
        for visit in visits where visit.identity.map({ visited.insert($0).inserted }) ?? true {
          take(visit)
          next += visit.folders
          links += visit.links
        }
      }
      level = next
    }
    return links
  }

  private mutating func take(_ visit: Visit) {
    let path = visit.listing.path
    watched.append(WatchedFolder(path: path, stamp: visit.listing.stamp))
    if let failure = visit.failure { problems.append(failure) }
    if visit.isEmpty && roots.contains(path) {
      unavailableRoots.append(
        ScanProblem(path: path, reason: visit.failure?.reason ?? Self.emptiness))
    }
    problems += visit.problems
    brokenLinks.formUnion(visit.brokenLinks)
    // The return of a link's disk changes no folder here.
    for link in visit.brokenLinks where !roots.contains(link) {
      watched.append(WatchedFolder(path: link, stamp: .missing))
    }
    if !visit.listing.entries.isEmpty { listings.append(visit.listing) }
  }

  private func visit(_ folder: Pending) -> Visit {
    var visit = Visit(listing: FolderListing(path: folder.path))
    if let isDataless, let status = FileStatus(path: folder.path), isDataless(status) {
      visit.listing.stamp = Stamp(status)
      visit.failure = .notDownloaded(folder.path)
      return visit
    }
    do throws(SystemError) {
      let stream = try FolderStream(path: folder.path)
      let status = stream.status
      visit.identity = status.identity
      if visited.contains(status.identity) { return visit }
      let ownFiles = ownFiles?.folder == status.identity ? ownFiles : nil
      visit.listing.stamp = ownFiles?.stamp(ofFolder: folder.path) ?? Stamp(status)
      try stream.forEachEntry { name, kind in
        if ownFiles?.contains(name.dropLast()) == true { return }
        visit.isEmpty = false
        if leavesOut?(FilePath.join(folder.path, String(decoding: name.dropLast(), as: UTF8.self)))
          == true
        {
          return
        }
        if kind == .file || kind == .other {
          visit.listing.add(terminatedName: name, isRegular: kind == .file)
        } else {
          add(name, isLink: kind == .link, in: folder, to: &visit)
        }
      }
      visit.listing.sort()
    } catch {
      let status = FileStatus(path: folder.path)
      visit = Visit(
        listing: FolderListing(path: folder.path), identity: status?.identity,
        failure: ScanProblem(path: folder.path, reason: "the folder can't be read: \(error.reason)")
      )
      visit.listing.stamp = Stamp(status)
    }
    return visit
  }

  private func add(
    _ name: UnsafeBufferPointer<UInt8>, isLink: Bool, in folder: Pending, to visit: inout Visit
  ) {
    let text = String(decoding: name.dropLast(), as: UTF8.self)
    let child = Pending(path: FilePath.join(folder.path, text), depth: folder.depth + 1)
    if isLink, case let target = FileStatus(path: child.path), target?.isFolder != true {
      visit.listing.add(terminatedName: name, isRegular: false)
      if target == nil { visit.brokenLinks.append(child.path) }
    } else if skipsFolder(text) || FilePath.isTrash(child.path) {
      return
    } else if !text.utf8.elementsEqual(name.dropLast()) {
      visit.problems.append(ScanProblem(path: child.path, reason: "the folder's name isn't UTF-8"))
    } else if child.depth > Self.depthLimit {
      let reason = "over the limit: folders nest more than \(Self.depthLimit) deep"
      visit.problems.append(ScanProblem(.overLimit, path: child.path, reason: reason))
    } else if isLink {
      visit.links.append(child)
    } else {
      visit.folders.append(child)
    }
  }

  /// Returns false if the file is no zip archive.
  private mutating func addArchive(at path: String) -> Bool {
    guard let file = try? OpenFile(font: path) else { return false }
    do throws(ParseError) {
      guard let archive = try FontArchive.of(file) else { return false }
      listings.append(FolderListing(archive, at: path))
    } catch {
      problems.append(ScanProblem(error, path: path))
    }
    // Its folder's listing counts it.
    if FileStatus(path: FilePath.parent(of: path)).map({ visited.contains($0.identity) }) == true,
      FilePath.fileExtension(of: path) == "zip"
    {
      unopenedArchives -= 1
    }
    return true
  }

  /// Adds the roots that are files, unless their folder was listed anyway.
  private mutating func addNamedFiles(_ files: [String]) {
    for paths in files.groups(by: FilePath.parent(of:)) {
      let parent = FilePath.parent(of: paths[0])
      if let identity = FileStatus(path: parent)?.identity, visited.contains(identity) { continue }
      var listing = FolderListing(path: parent)
      for path in paths {
        listing.add(
          terminatedName: Array(FilePath.name(of: path).utf8) + [0], isRegular: false, isNamed: true
        )
      }
      listing.sort()
      listings.append(listing)
    }
  }
}
