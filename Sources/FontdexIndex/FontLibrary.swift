import FontdexRecovery
import FontdexStorage
import FontdexSupport
import Foundation

/// An index file that looks after itself, as the command's default index does.
///
/// Each call answers from an index that is up to date. The index is built on first use, from the
/// system's font folders. Each call compares the stamp of every folder and font with the disk,
/// and refreshes the index if one differs. It is rebuilt when it turns out damaged. Where it can't be
/// written, or another run holds it for more than half a second, the answer comes from memory.
/// The fonts of an unplugged disk are still listed, but a match never chooses one.
///
/// ```swift
/// let library = FontLibrary()
/// let bold = try await library.fonts(matching: FontQuery(family: "Inter", weight: .bold))
/// ```
///
/// Every call has a blocking form, and an `async` one that scans on threads of its own and honours
/// its task's cancellation.
public struct FontLibrary: AsyncFontMatcher {
  let path: String
  var options: ScanOptions
  private let progress: (@Sendable (ScanProgress) -> Void)?

  /// Called with the report of each scan that the library starts by itself.
  public var didScan: (@Sendable (IndexReport) -> Void)?

  /// The library at `FontIndex.defaultLocation`, which the command uses too.
  public init(
    options: ScanOptions = ScanOptions(), progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) {
    path = SystemLocations.defaultIndex
    self.options = options
    self.progress = progress
  }

  /// A library with an index file of its own. Nothing is read or written until it is used.
  public init(
    at url: URL, options: ScanOptions = ScanOptions(),
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws {
    path = try url.filePath()
    self.options = options
    self.progress = progress
  }

  /// The index file.
  public var location: URL { URL(fileURLWithPath: path, isDirectory: false) }

  /// The index as its fonts are now. If it finds damage later, it has itself rebuilt.
  public func index() throws -> FontIndex {
    guard let snapshot = storedSnapshot() else { return selfRepairing(try refreshedIndex()) }
    let index = selfRepairing(FontIndex(snapshot))
    switch freshness(of: snapshot) {
    case .current: return index
    case .partlyOutOfReach: return selfRepairing(try index.withinReach())
    case .stale: return selfRepairing(try refreshedIndex())
    }
  }

  /// Asks the index any question, while its fonts are compared with the disk. If one has changed,
  /// the index is refreshed and the question is asked again, so it should do nothing but ask.
  public func answer<Answer>(_ question: (FontIndex) throws -> Answer) throws -> Answer {
    if let snapshot = storedSnapshot() {
      let index = selfRepairing(FontIndex(snapshot))
      let found = Locked(Freshness.stale)
      var answer = Workers.run(
        { [self] in found.withValue { $0 = freshness(of: snapshot) } },
        beside: { Result { try question(index) } })
      // Results that are read lazily have the index repaired, but can't go on themselves.
      if case .failure(let error as FontdexError) = answer, error.kind == .damagedIndex {
        answer = Result { try question(index) }
      }
      switch found.withValue({ $0 }) {
      case .current: return try answer.get()
      // The refresh reports the folder, which matters only if the answer has a font from it.
      case .partlyOutOfReach:
        if try index.checkingHits(of: question).stalePath == nil { return try answer.get() }
      case .stale: break
      }
    }
    return try question(selfRepairing(try refreshedIndex()))
  }

  /// Whatever keeps the file from opening or from being compared, a refresh repairs or reports.
  private func storedSnapshot() -> Snapshot? {
    guard !options.rebuilds, let snapshot = try? IndexOpener(path: path).open() else { return nil }
    return snapshot.isAsWrittenToday ? snapshot : nil
  }

  private func freshness(of snapshot: Snapshot) -> Freshness {
    guard snapshot.header.isRelative else {
      return (try? snapshot.freshness(at: path, options: options)) ?? .stale
    }
    // A relative index has no times, so only its fonts themselves can tell.
    guard let result = try? repairingUpdate.runInMemory(), !result.hasChanged else { return .stale }
    return result.report.warnings.isEmpty ? .current : .partlyOutOfReach
  }

  /// The fonts that a query accepts, in the order of `FontIndex.fonts(matching:)`.
  public func fonts(matching query: FontQuery = FontQuery()) throws -> [FontDescriptor] {
    try answer { try $0.fonts(matching: query) }
  }

  /// The fonts that a query accepts, grouped by family.
  public func families(matching query: FontQuery = FontQuery()) throws -> [FontFamily] {
    try answer { try $0.families(matching: query) }
  }

  /// Chooses fonts as CSS would.
  public func match(_ request: MatchRequest) throws -> [FontRun] {
    try answer { try $0.match(request) }
  }

  /// Remembers or forgets folders and font files, and compares every file with the index.
  @discardableResult
  public func update(adding: [URL] = [], forgetting: [URL] = []) throws -> IndexReport {
    try update(
      addingPaths: try adding.map { try $0.filePath() },
      forgettingPaths: try forgetting.map { try $0.filePath() })
  }

  package func update(addingPaths: [String], forgettingPaths: [String]) throws -> IndexReport {
    var update = repairingUpdate
    update.adding = addingPaths
    update.forgetting = forgettingPaths
    return try update.run()
  }

  private var repairingUpdate: IndexUpdate {
    var update = IndexUpdate(path: path)
    update.options = options
    update.repairsDamage = true
    update.progress = progress
    return update
  }

  func selfRepairing(_ index: FontIndex) -> FontIndex {
    var index = index
    index.repair = { try refreshedIndex() }
    return index
  }

  private func refreshedIndex() throws -> FontIndex {
    var update = repairingUpdate
    update.depth = .changedFolders
    update.waitsForOthers = false
    var index: FontIndex
    func note(_ reason: String) {
      var report = index.scanReport ?? IndexReport()
      report.warnings.append(ScanProblem(.index, path: path, reason: reason))
      index.scanReport = report
    }
    do {
      let report = try update.run()
      index = try FontIndex(path: path)
      index.scanReport = report
    } catch is IndexIsBusy {
      index = try FontIndex(resultOf: update)
      note("another run is updating the index; answering from memory")
    } catch let error as FontdexError where error.kind == .unwritable || error.kind == .newerIndex {
      index = try FontIndex(resultOf: update)
      let advice = error.remedy == .upgrade ? "; upgrade fontdex, or name another file" : ""
      note("\(error.reason)\(advice); answering from memory")
    }
    if let report = index.scanReport { didScan?(report) }
    let isWhole = index.scanReport?.warnings.contains { $0.kind == .outOfReach } != true
    return isWhole ? index : try index.withinReach()
  }
}

extension FontLibrary {
  /// The index as its fonts are now, scanning on threads of its own if it must.
  public func index() async throws -> FontIndex {
    // A later repair must not be stopped by the cancellation of this task.
    selfRepairing(try await onOwnThread { try $0.index() })
  }

  /// Asks the index any question, on a thread of its own.
  public func answer<Answer: Sendable>(
    _ question: @escaping @Sendable (FontIndex) throws -> Answer
  ) async throws -> Answer {
    try await onOwnThread { try $0.answer(question) }
  }

  /// The fonts that a query accepts, found on a thread of its own.
  public func fonts(matching query: FontQuery = FontQuery()) async throws -> [FontDescriptor] {
    try await onOwnThread { try $0.fonts(matching: query) }
  }

  /// The families that a query accepts, found on a thread of its own.
  public func families(matching query: FontQuery = FontQuery()) async throws -> [FontFamily] {
    try await onOwnThread { try $0.families(matching: query) }
  }

  /// Chooses fonts as CSS would, on a thread of its own.
  public func match(_ request: MatchRequest) async throws -> [FontRun] {
    try await onOwnThread { try $0.match(request) }
  }

  /// Remembers or forgets folders and font files, scanning on threads of its own.
  @discardableResult
  public func update(adding: [URL] = [], forgetting: [URL] = []) async throws -> IndexReport {
    try await onOwnThread { try $0.update(adding: adding, forgetting: forgetting) }
  }

  func onOwnThread<Value: Sendable>(
    _ body: @escaping @Sendable (FontLibrary) throws -> Value
  ) async throws -> Value {
    try await options.onOwnThread { options in
      var library = self
      library.options = options
      return try body(library)
    }
  }
}
