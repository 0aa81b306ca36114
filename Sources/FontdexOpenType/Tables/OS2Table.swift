/// The classification and metrics of `OS/2`. Fields are read by the table's length, since real
/// fonts are often shorter than their version says.
///
/// https://learn.microsoft.com/typography/opentype/spec/os2
package final class OS2Table: OpenTypeTable {
  package static let bytesNeeded: Int = 100

  package let version: Int
  package let weightClass: Int
  package let widthClass: Int?
  /// `fsType`
  package let embeddingFlags: Int?
  /// The high byte of `sFamilyClass`.
  package let familyClass: Int
  package let panoseKind: Int
  package let panoseSerifStyle: Int
  package let panoseProportion: Int
  package let vendor: Tag?
  package let xHeight: Int?
  package let capHeight: Int?
  /// `sTypoAscender`, `sTypoDescender` and `sTypoLineGap`
  package let typographicMetrics: (ascender: Int, descender: Int, lineGap: Int)?
  /// The sizes that the face is meant for, in twentieths of a point.
  package let opticalSizes: (lower: Int, upper: Int)?
  /// `usWinAscent` and `usWinDescent`
  package let windowsMetrics: (ascent: Int, descent: Int)?
  /// `fsSelection`
  package let selection: Int

  package init(parsing bytes: Bytes) throws(ParseError) {
    version = try bytes.uint16(at: 0)
    weightClass = try bytes.uint16(at: 4)
    widthClass = try? bytes.uint16(at: 6)
    // Before version 2 the higher bits had no meaning, and are to be ignored.
    let meaningfulFlags = version < 2 ? 0xF : 0xFFFF
    embeddingFlags = try? bytes.uint16(at: 8) & meaningfulFlags
    familyClass = (try? bytes.uint8(at: 30)) ?? 0
    panoseKind = (try? bytes.uint8(at: 32)) ?? 0
    panoseSerifStyle = (try? bytes.uint8(at: 33)) ?? 0
    panoseProportion = (try? bytes.uint8(at: 35)) ?? 0
    vendor = try? bytes.tag(at: 58)
    selection = (try? bytes.uint16(at: 62)) ?? 0
    xHeight = version >= 2 ? try? bytes.int16(at: 86) : nil
    capHeight = version >= 2 ? try? bytes.int16(at: 88) : nil
    typographicMetrics = try? (bytes.int16(at: 68), bytes.int16(at: 70), bytes.int16(at: 72))
    windowsMetrics = try? (bytes.uint16(at: 74), bytes.uint16(at: 76))
    opticalSizes = version >= 5 ? try? (bytes.uint16(at: 96), bytes.uint16(at: 98)) : nil
  }

  package var isItalic: Bool { selection & 0x1 != 0 }
  package var isBold: Bool { selection & 0x20 != 0 }
  /// `USE_TYPO_METRICS`
  package var prefersTypographicMetrics: Bool { selection & 0x80 != 0 }
  /// Version 0 fonts for Arabic and Hebrew keep a code page in this byte.
  package var isOblique: Bool { version > 0 && selection & 0x200 != 0 }
}
