import FontdexSupport

/// The number in a version string such as `Version 2.004;hotconv 1.0.118`.
package struct FontVersion: Comparable {
  /// As written, or empty.
  package let number: String
  /// The first two parts are one decimal, as in `head`: 2.1 is newer than 2.004.
  private let parts: [Double]

  package init(_ text: String?) {
    let fields = (text ?? "").withBytes { bytes in
      bytes.drop { !$0.isDigit }.prefix { $0.isDigit || $0 == 0x2E }.split(separator: 0x2E).map {
        String(decoding: UnsafeBufferPointer(rebasing: $0), as: UTF8.self)
      }
    }
    number = fields.joined(by: ".")
    parts = (fields.count > 2 ? [fields[0] + "." + fields[1]] + fields[2...] : [number]).compactMap
    { Double($0) }
  }

  /// Appends bytes that sort as versions do, or the other way round.
  package func appendSortKey(to key: inout [UInt8], newestFirst: Bool) {
    for part in parts {
      key.append(newestFirst ? 0 : 1)
      key.append(sortable: newestFirst ? -part : part)
    }
    key.append(newestFirst ? 1 : 0)
  }

  package static func == (left: Self, right: Self) -> Bool { left.parts == right.parts }

  package static func < (left: Self, right: Self) -> Bool {
    left.parts.lexicographicallyPrecedes(right.parts)
  }
}
