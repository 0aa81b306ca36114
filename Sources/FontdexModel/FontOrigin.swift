import FontdexSupport

/// What a descriptor was read from, so that opening it can't give another font. It plays no part in
/// the descriptor's equality or its JSON.
package enum FontOrigin: Hashable, Sendable {
  case unknown
  case file(FileVersion)
  /// A relative index remembers only this.
  case fileOfSize(Int)
  case memory(SharedBytes)

  package static func == (left: FontOrigin, right: FontOrigin) -> Bool { true }

  package func hash(into hasher: inout Hasher) {}
}
