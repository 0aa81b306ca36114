import FontdexModel

/// Which of a text's fonts an office program uses for a character.
enum ScriptSlot: Int, CaseIterable {
  case ascii, latin, eastAsian, complex

  init(of scalar: Unicode.Scalar) {
    switch scalar.value {
    case ..<0x80: self = .ascii
    case 0x590...0x109F, 0x1780...0x18AF, 0xFB1D...0xFDFF, 0xFE70...0xFEFE: self = .complex
    case 0x1100...0x11FF, 0x2E80...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7FF, 0xF900...0xFAFF,
      0xFE30...0xFE6F, 0xFF00...0xFFEF, 0x20000...0x3FFFF:
      self = .eastAsian
    default: self = .latin
    }
  }
}

/// What a style says of a text's fonts. A value that is `nil` is inherited.
struct TextStyle {
  var ascii: String?
  var latin: String?
  var eastAsian: String?
  var complex: String?
  var isBold: Bool?
  var isItalic: Bool?
  /// Where a format knows more than regular and bold.
  var weight: FontWeight?
  var width: FontWidth?
  /// Word's bold and italic of a complex script.
  var isComplexBold: Bool?
  var isComplexItalic: Bool?
  /// The tag that tells which forms of Chinese characters are meant.
  var language: String?
  /// Whether it is the bullet of a list.
  var isBullet: Bool?
  var isUppercased: Bool?
  var isHidden: Bool?
  /// Word's hint that characters which Latin and East Asian texts share belong to the latter.
  var prefersEastAsian: Bool?
  /// Word's flag that all of a run is in a complex script.
  var isComplex: Bool?

  func family(for slot: ScriptSlot) -> String? {
    switch slot {
    case .ascii: ascii ?? latin
    case .latin: latin ?? ascii
    case .eastAsian: eastAsian
    case .complex: complex
    }
  }

  func inheriting(from parent: TextStyle) -> TextStyle {
    TextStyle(
      ascii: ascii ?? parent.ascii, latin: latin ?? parent.latin,
      eastAsian: eastAsian ?? parent.eastAsian, complex: complex ?? parent.complex,
      isBold: isBold ?? parent.isBold, isItalic: isItalic ?? parent.isItalic,
      weight: weight ?? parent.weight, width: width ?? parent.width,
      isComplexBold: isComplexBold ?? parent.isComplexBold,
      isComplexItalic: isComplexItalic ?? parent.isComplexItalic,
      language: language ?? parent.language, isBullet: isBullet ?? parent.isBullet,
      isUppercased: isUppercased ?? parent.isUppercased,
      isHidden: isHidden ?? parent.isHidden,
      prefersEastAsian: prefersEastAsian ?? parent.prefersEastAsian,
      isComplex: isComplex ?? parent.isComplex)
  }
}

extension String {
  /// XML Schema's true, and Word's `on`.
  var isOn: Bool { self == "1" || self == "true" || self == "on" }

  /// The characters that a list's number has in some format: Word's, DrawingML's or OpenDocument's.
  static func sampleNumber(inFormat format: String) -> String {
    let samples = [
      ("lowerLetter", "a"), ("upperLetter", "A"), ("lowerRoman", "i"), ("upperRoman", "I"),
      ("alphaLc", "a"), ("alphaUc", "A"), ("romanLc", "i"),
      ("romanUc", "I"), ("chinese", "一"), ("japanese", "一"), ("taiwanese", "一"),
      ("russianLower", "а"), ("decimalEnclosedCircle", "①"), ("none", ""),
    ]
    return format.count <= 1 ? format : samples.first { format.hasPrefix($0.0) }?.1 ?? "1"
  }
}
