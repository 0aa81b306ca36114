import FontdexSupport
import Foundation

/// A search section: one long ASCII text, cut into JSON strings that each end with a check. Any
/// part of it can be read, and verified, without the rest.
struct Blocks: Sendable {
  /// The characters of text in each block but the last.
  static var capacity: Int { 4096 }
  /// The separator and the opening quote.
  private static var opening: Int { 3 }
  /// The check's eight digits and the closing quote.
  private static var closing: Int { 9 }
  private static var width: Int { opening + capacity + closing }

  private let storage: IndexStorage
  private let range: Range<Int>
  /// The length of the text.
  let count: Int

  init(_ section: IndexHeader.Section, in storage: IndexStorage) throws(MalformedIndex) {
    self.storage = storage
    range = section.range
    let rest = range.count % Self.width
    guard rest == 0 || rest > Self.opening + Self.closing else { throw MalformedIndex() }
    count = range.count / Self.width * Self.capacity + max(rest - Self.opening - Self.closing, 0)
  }

  /// Gives the elements that hold a text. A block's check is seeded with its number.
  static func forEachElement(
    holding text: [UInt8], _ body: (UnsafeBufferPointer<UInt8>) throws -> Void
  ) rethrows {
    var element = JSONWriter(capacity: width)
    for (number, start) in stride(from: 0, to: text.count, by: capacity).enumerated() {
      text.withBytes(in: start..<min(start + capacity, text.count)) { part in
        element.write(",\n\"")
        element.write(raw: part)
        element.write(hex: UInt64(Check.of(part, seed: number)), digits: 8)
        element.write("\"")
      }
      try element.withBytes(body)
      element.removeAll()
    }
  }

  /// Puts a part of the text at the start of a buffer, which may be left longer than that.
  func read(_ wanted: Range<Int>, into buffer: inout [UInt8]) throws {
    guard wanted.lowerBound >= 0, wanted.upperBound <= count else { throw MalformedIndex() }
    guard !wanted.isEmpty else { return }
    let blocks = wanted.lowerBound / Self.capacity..<(wanted.upperBound - 1) / Self.capacity + 1
    let start = range.lowerBound + blocks.lowerBound * Self.width
    let end = min(range.lowerBound + blocks.upperBound * Self.width, range.upperBound)
    try storage.read(start..<end, into: &buffer)

    var filled = 0
    for number in blocks {
      let first = (number - blocks.lowerBound) * Self.width + Self.opening
      let text = first..<min(first + Self.capacity, end - start - Self.closing)
      try Self.verify(text, of: buffer, number: number)
      let part = wanted.clamped(to: number * Self.capacity..<(number + 1) * Self.capacity)
      let source = first + part.lowerBound - number * Self.capacity
      buffer.withUnsafeMutableBytes { bytes in
        UnsafeMutableRawBufferPointer(rebasing: bytes[filled..<filled + part.count])
          .copyMemory(from: UnsafeRawBufferPointer(rebasing: bytes[source..<source + part.count]))
      }
      filled += part.count
    }
  }

  private static func verify(_ text: Range<Int>, of buffer: [UInt8], number: Int) throws {
    var ending = LineScanner(buffer, in: text.upperBound..<text.upperBound + closing)
    let check = buffer.withBytes(in: text) { Check.of($0, seed: number) }
    guard try ending.hex(digits: 8) == check else { throw MalformedIndex() }
  }
}

/// A search section that is ready to be written.
package struct BlockSection: Sendable {
  let name: SectionName
  var text: [UInt8]
  /// The digits in each field, if the text is a table of numbers.
  var widths: [Int] = []
}
