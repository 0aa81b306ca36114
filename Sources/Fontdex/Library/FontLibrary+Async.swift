import Foundation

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
