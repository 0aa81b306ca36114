import FontdexIndex

/// Something that the user should know of a generated file, and what would put it right.
package struct Remark: Hashable, Sendable, ExpressibleByStringInterpolation {
  package let text: String
  package let remedy: FontdexError.Remedy?

  init(_ text: String, remedy: FontdexError.Remedy? = nil) {
    self.text = text
    self.remedy = remedy
  }

  package init(stringLiteral text: String) { self.init(text) }

  func following(_ subject: String) -> Remark { Remark("\(subject): \(text)", remedy: remedy) }
}

extension FontdexError.Remedy {
  /// Replace the property list's fonts.
  package static var replaceList: Self { Self(rawValue: "replaceList") }
  /// Add to the property list's fonts.
  package static var mergeList: Self { Self(rawValue: "mergeList") }
  /// Generate the key that a Mac reads.
  package static var chooseMac: Self { Self(rawValue: "chooseMac") }
  /// Copy each face into a file of its own.
  package static var collectFaces: Self { Self(rawValue: "collectFaces") }
  /// Put the fonts inside the page.
  package static var embedFonts: Self { Self(rawValue: "embedFonts") }
}
