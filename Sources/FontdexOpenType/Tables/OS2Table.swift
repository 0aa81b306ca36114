/// The classification and metrics of `OS/2`. Fields are read by the table's length, since real
/// fonts are often shorter than their version says.
///
/// https://learn.microsoft.com/typography/opentype/spec/os2
package struct OS2Table: OpenTypeTable {
  package static let bytesNeeded: Int = 96

  package let version: Int
  package let weightClass: Int
  package let widthClass: Int?
  /// `fsType`
  package let embeddingFlags: Int?
  /// The high byte of `sFamilyClass`.
  package let familyClass: Int
  package let panoseKind: Int
  package let panoseProportion: Int
  package let vendor: Tag?
  package let xHeight: Int?
  package let capHeight: Int?
  /// `fsSelection`
  private let selection: Int

  package init(parsing bytes: Bytes) throws(ParseError) {
    version = try bytes.uint16(at: 0)
    weightClass = try bytes.uint16(at: 4)
    widthClass = try? bytes.uint16(at: 6)
    embeddingFlags = try? bytes.uint16(at: 8)
    familyClass = (try? bytes.uint8(at: 30)) ?? 0
    panoseKind = (try? bytes.uint8(at: 32)) ?? 0
    panoseProportion = (try? bytes.uint8(at: 35)) ?? 0
    vendor = try? bytes.tag(at: 58)
    selection = (try? bytes.uint16(at: 62)) ?? 0
    xHeight = version >= 2 ? try? bytes.int16(at: 86) : nil
    capHeight = version >= 2 ? try? bytes.int16(at: 88) : nil
  }

  package var isItalic: Bool { selection & 0x1 != 0 }
  package var isBold: Bool { selection & 0x20 != 0 }
  /// Version 0 fonts for Arabic and Hebrew keep a code page in this byte.
  package var isOblique: Bool { version > 0 && selection & 0x200 != 0 }
}
