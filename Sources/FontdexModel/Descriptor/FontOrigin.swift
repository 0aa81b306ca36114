import FontdexSupport

/// What a descriptor was read from, so that opening it can't give another font. It plays no part in
/// the descriptor's equality or its JSON.
package enum FontOrigin: Hashable, Sendable {
  case unknown
  /// The stamp of the font's file, or of the archive that holds it.
  case file(Stamp)
  /// The hash of the bytes tells apart fonts that were given one name.
  case memory(SharedBytes, hash: UInt64)

  var memoryHash: UInt64? { if case .memory(_, let hash) = self { hash } else { nil } }

  package static func == (left: FontOrigin, right: FontOrigin) -> Bool { true }

  package func hash(into hasher: inout Hasher) {}
}
