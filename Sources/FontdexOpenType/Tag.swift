/// The four bytes that name a table, an axis or a feature.
package struct Tag: Hashable, Comparable, Sendable, BitwiseCopyable {
  package let rawValue: UInt32

  package init(rawValue: UInt32) { self.rawValue = rawValue }

  /// Pads with spaces, as OpenType does.
  package init(_ text: some StringProtocol) {
    let bytes = text.unicodeScalars.map { UInt8(truncatingIfNeeded: $0.value) } + [32, 32, 32, 32]
    rawValue = bytes.prefix(4).reduce(0) { $0 << 8 | UInt32($1) }
  }

  /// The tag as Latin-1 text, so that any four bytes have a distinct spelling.
  package var text: String {
    withUnsafeBytes(of: rawValue.bigEndian) { bytes in
      rawValue & 0x8080_8080 == 0
        ? String(decoding: bytes, as: UTF8.self)
        : String(String.UnicodeScalarView(bytes.map { Unicode.Scalar($0) }))
    }
  }

  package static func < (left: Tag, right: Tag) -> Bool { left.rawValue < right.rawValue }
}

extension Tag {
  package static var trueTypeSignature: Tag { Tag(rawValue: 0x0001_0000) }
  package static var appleSignature: Tag { Tag(rawValue: 0x7472_7565) }
  package static var cffSignature: Tag { Tag(rawValue: 0x4F54_544F) }
  package static var collectionSignature: Tag { Tag(rawValue: 0x7474_6366) }
  package static var woffSignature: Tag { Tag(rawValue: 0x774F_4646) }
  package static var woff2Signature: Tag { Tag(rawValue: 0x774F_4632) }
  /// The offset of the fork's data, which is always 256.
  package static var resourceForkSignature: Tag { Tag(rawValue: 0x0000_0100) }
  package static var sfntResource: Tag { Tag(rawValue: 0x7366_6E74) }

  package static var sizeFeature: Tag { Tag(rawValue: 0x7369_7A65) }
  static var tabularFeature: Tag { Tag(rawValue: 0x746E_756D) }

  package static var avar: Tag { Tag(rawValue: 0x6176_6172) }
  static var base: Tag { Tag(rawValue: 0x4241_5345) }
  package static var bdat: Tag { Tag(rawValue: 0x6264_6174) }
  package static var bhed: Tag { Tag(rawValue: 0x6268_6564) }
  package static var cbdt: Tag { Tag(rawValue: 0x4342_4454) }
  package static var cblc: Tag { Tag(rawValue: 0x4342_4C43) }
  package static var cff: Tag { Tag(rawValue: 0x4346_4620) }
  package static var cff2: Tag { Tag(rawValue: 0x4346_4632) }
  package static var cmap: Tag { Tag(rawValue: 0x636D_6170) }
  package static var colr: Tag { Tag(rawValue: 0x434F_4C52) }
  package static var cpal: Tag { Tag(rawValue: 0x4350_414C) }
  static var cvar: Tag { Tag(rawValue: 0x6376_6172) }
  static var cvt: Tag { Tag(rawValue: 0x6376_7420) }
  package static var dsig: Tag { Tag(rawValue: 0x4453_4947) }
  package static var ebdt: Tag { Tag(rawValue: 0x4542_4454) }
  package static var fvar: Tag { Tag(rawValue: 0x6676_6172) }
  static var gdef: Tag { Tag(rawValue: 0x4744_4546) }
  package static var glyf: Tag { Tag(rawValue: 0x676C_7966) }
  package static var gpos: Tag { Tag(rawValue: 0x4750_4F53) }
  package static var gsub: Tag { Tag(rawValue: 0x4753_5542) }
  package static var gvar: Tag { Tag(rawValue: 0x6776_6172) }
  package static var head: Tag { Tag(rawValue: 0x6865_6164) }
  package static var hhea: Tag { Tag(rawValue: 0x6868_6561) }
  package static var hmtx: Tag { Tag(rawValue: 0x686D_7478) }
  package static var hvar: Tag { Tag(rawValue: 0x4856_4152) }
  package static var kern: Tag { Tag(rawValue: 0x6B65_726E) }
  package static var loca: Tag { Tag(rawValue: 0x6C6F_6361) }
  package static var maxp: Tag { Tag(rawValue: 0x6D61_7870) }
  package static var mvar: Tag { Tag(rawValue: 0x4D56_4152) }
  package static var name: Tag { Tag(rawValue: 0x6E61_6D65) }
  package static var os2: Tag { Tag(rawValue: 0x4F53_2F32) }
  package static var post: Tag { Tag(rawValue: 0x706F_7374) }
  package static var sbix: Tag { Tag(rawValue: 0x7362_6978) }
  package static var stat: Tag { Tag(rawValue: 0x5354_4154) }
  package static var svg: Tag { Tag(rawValue: 0x5356_4720) }
  package static var varc: Tag { Tag(rawValue: 0x5641_5243) }
  package static var vhea: Tag { Tag(rawValue: 0x7668_6561) }
  static var vmtx: Tag { Tag(rawValue: 0x766D_7478) }
  static var vorg: Tag { Tag(rawValue: 0x564F_5247) }
  static var vvar: Tag { Tag(rawValue: 0x5656_4152) }
}
