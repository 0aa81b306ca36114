import Fontdex
import FontdexStorage
import FontdexSupport
import Foundation

/// A source's index, for a command that runs for long. It keeps its cache while nothing changes.
struct FollowedIndex {
  /// A watch hears nothing of other machines' changes, or of the files that links lead to.
  private static var secondsBetweenChecks: Double { 2 }

  private let source: FontSource
  private var index: FontIndex
  private var stamp: Stamp
  private var watch: ChangeWatch?
  private var checked: Date = .distantPast
  private var reportedPaths: Set<String> = []

  init(_ source: FontSource) throws {
    self.source = source
    stamp = Stamp(source.indexPath.flatMap(FileStatus.init(path:)))
    index = try source.ask { _ in }.index
  }

  /// Answers from the index as it is now, and warns once of each stale font in a snapshot's answers.
  mutating func ask<Answer>(_ question: (FontIndex) throws -> Answer) throws -> Answer {
    try catchUp()
    guard source.isSnapshot else { return try question(index) }
    let (answer, stalePaths) = try index.findingStaleHits(of: question)
    source.warn(ofStale: stalePaths.filter { reportedPaths.insert($0).inserted })
    return answer
  }

  private mutating func catchUp() throws {
    guard let path = source.indexPath else { return }
    let newStamp = Stamp(FileStatus(path: path))
    let isQuiet = source.isSnapshot || watch?.isQuiet == true
    let isDue = !source.isSnapshot && -checked.timeIntervalSinceNow > Self.secondsBetweenChecks
    guard newStamp != stamp || !isQuiet || isDue else { return }
    // The watch starts before the comparison, so that no change falls between them.
    if !isQuiet { watch = ChangeWatch(paths: try index.watchedPaths()) }
    let current = try source.ask { _ in }.index
    stamp = newStamp
    checked = Date()
    guard !current.hasSameBytes(as: index) else { return }
    index = current
    watch = nil
  }
}
