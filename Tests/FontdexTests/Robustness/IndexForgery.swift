import FontdexSupport
import Foundation

@testable import FontdexIndex
@testable import FontdexReview
@testable import FontdexStorage

/// Gives a changed index valid checks, which lets its bytes through to the readers behind them.
enum IndexForgery {
  /// Empty if the first line is past mending.
  static func sealed(_ changed: [UInt8], editing edit: (inout IndexHeader) -> Void = { _ in })
    -> [UInt8]
  {
    if changed.starts(with: #"{"format":"fontdex-index","version":1,"#.utf8) {
      return sealedAsFormat1(changed)
    }
    var bytes = changed
    sealCheck(in: 0..<(bytes.firstIndex(of: UInt8(ascii: "\n")) ?? 0), of: &bytes)
    guard var header = try? IndexHeader(parsing: bytes), header.length == bytes.count else {
      return []
    }
    edit(&header)
    for index in header.sections.indices { seal(&header.sections[index], of: &bytes) }
    header.checksum = checksum(of: bytes, from: header.size)
    return header.bytes + bytes.dropFirst(header.size)
  }

  /// Format 1 has one checksum, which ends with its first line.
  private static func sealedAsFormat1(_ changed: [UInt8]) -> [UInt8] {
    guard changed.count > 320, let key = changed.position(of: "\"checksum\":\""), key < 280 else {
      return []
    }
    var bytes = changed
    let digits = key + 12..<key + 28
    bytes.replaceSubrange(digits, with: repeatElement(UInt8(ascii: "0"), count: 16))
    let sum = ContentHash.of(bytes[..<320], seed: checksum(of: bytes, from: 320))
    bytes.replaceSubrange(digits, with: [UInt8](writing: { $0.write(hex: sum, digits: 16) }))
    return bytes
  }

  private static func checksum(of bytes: [UInt8], from start: Int) -> UInt64 {
    (try? IndexStorage.memory(bytes).checksum(of: start..<bytes.count)) ?? 0
  }

  private static func seal(_ section: inout IndexHeader.Section, of bytes: inout [UInt8]) {
    let lines = bytes[section.range].split(separator: UInt8(ascii: "\n")).dropFirst()
    let elements = lines.map {
      $0.startIndex..<$0.endIndex - ($0.endIndex == section.range.upperBound ? 0 : 1)
    }
    if section.name == .fonts {
      for element in elements { sealCheck(in: element, of: &bytes) }
    } else if section.check != 0 {
      section.check = elements.reduce(0) { $0 &+ check(of: $1, in: bytes) }
    } else if section.name != .coverage {
      for (number, block) in elements.enumerated() where block.count > 10 {
        let text = block.lowerBound + 1..<block.upperBound - 9
        write(check(of: text, in: bytes, seed: number), at: text.upperBound, to: &bytes)
      }
    }
  }

  private static func sealCheck(in line: Range<Int>, of bytes: inout [UInt8]) {
    let key = Array(",\"check\":\"".utf8)
    guard let length = bytes.withBytes(in: line, { $0.position(of: key) }),
      length + key.count + 8 <= line.count
    else { return }
    let checked = line.lowerBound..<line.lowerBound + length
    write(check(of: checked, in: bytes), at: checked.upperBound + key.count, to: &bytes)
  }

  private static func check(of range: Range<Int>, in bytes: [UInt8], seed: Int = 0) -> UInt32 {
    bytes.withBytes(in: range) { Check.of($0, seed: seed) }
  }

  private static func write(_ check: UInt32, at position: Int, to bytes: inout [UInt8]) {
    let digits = [UInt8](writing: { $0.write(hex: UInt64(check), digits: 8) })
    bytes.replaceSubrange(position..<position + 8, with: digits)
  }
}
