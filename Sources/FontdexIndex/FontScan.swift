import Foundation

/// Answers one question from some folders, with no index. It reads only what that question needs.
///
/// ```swift
/// let runs = try FontScan([folder]).match(MatchRequest(["Inter"], weight: .bold))
/// ```
///
/// A question about names reads the names of all fonts, and the rest of only those that may be in the
/// answer. That answer is the one that `FontIndex(scanning:)` would give, which is the better choice for
/// many questions. Each call scans anew. Its `async` form does so on threads of its own.
public struct FontScan: AsyncFontMatcher {
  private let paths: [String]
  private var options: ScanOptions

  /// Called with the report of each scan. It names only the damage that lies in the parts that were read.
  public var didScan: (@Sendable (IndexReport) -> Void)?

  /// Takes folders, font files and zip archives. Nothing is read until it is asked.
  public init(_ urls: [URL], options: ScanOptions = ScanOptions()) throws {
    paths = try urls.map { try $0.filePath() }
    self.options = options
  }

  /// The fonts that a query accepts, in the order of `FontIndex.fonts(matching:)`.
  public func fonts(matching query: FontQuery = FontQuery()) throws -> [FontDescriptor] {
    try index(through: FontSieve(for: query)).fonts(matching: query)
  }

  /// The fonts that a query accepts, grouped by family.
  public func families(matching query: FontQuery = FontQuery()) throws -> [FontFamily] {
    try index(through: FontSieve(for: query)).families(matching: query)
  }

  /// Chooses fonts as CSS would.
  public func match(_ request: MatchRequest) throws -> [FontRun] {
    try index(through: FontSieve(for: request)).match(request)
  }

  /// The fonts that a query accepts, found on threads of its own.
  public func fonts(matching query: FontQuery = FontQuery()) async throws -> [FontDescriptor] {
    try await onOwnThread { try $0.fonts(matching: query) }
  }

  /// The families that a query accepts, found on threads of its own.
  public func families(matching query: FontQuery = FontQuery()) async throws -> [FontFamily] {
    try await onOwnThread { try $0.families(matching: query) }
  }

  /// Chooses fonts as CSS would, on threads of its own.
  public func match(_ request: MatchRequest) async throws -> [FontRun] {
    try await onOwnThread { try $0.match(request) }
  }

  private func index(through sieve: FontSieve) throws -> FontIndex {
    try FontIndex(
      scanningPaths: paths, through: sieve, options: options, didScan: didScan ?? { _ in })
  }

  private func onOwnThread<Value: Sendable>(_ body: @escaping @Sendable (FontScan) throws -> Value)
    async throws -> Value
  {
    try await options.onOwnThread { options in
      var scan = self
      scan.options = options
      return try body(scan)
    }
  }
}
