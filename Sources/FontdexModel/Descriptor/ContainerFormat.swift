import FontdexSupport

/// What one kind of font file is called, and who can load it.
package struct ContainerFormat: Sendable {
  /// Something that loads font files.
  package struct Loaders: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    /// An iOS app, from its bundle.
    package static var iOSApp: Loaders { Loaders(rawValue: 1 << 0) }
    /// A Mac app, from its bundle.
    package static var macApp: Loaders { Loaders(rawValue: 1 << 1) }
    /// A configuration profile, which takes only single fonts.
    package static var profile: Loaders { Loaders(rawValue: 1 << 2) }
    /// A browser, which takes only the first face of a collection.
    package static var browser: Loaders { Loaders(rawValue: 1 << 3) }
  }

  /// How a face gets out of its file, for a loader that takes only single fonts.
  package enum Extraction: Sendable {
    /// The file is handed on as it is.
    case wholeFile
    /// The face lies in the file in one piece, so the faces together are no larger than the file.
    case copied
    /// The face is put together from tables that it may share, so the file's size says little.
    case assembled
  }

  package let container: FontContainer
  /// The usual endings of its files' names, in lower case.
  package let extensions: [String]
  /// What CSS's `format()` calls it; `nil` where the font's outlines decide.
  package let cssFormat: String?
  package let loaders: Loaders
  package let extraction: Extraction

  /// Every container, the simplest first.
  package static let all: [ContainerFormat] = [
    ContainerFormat(
      container: .sfnt, extensions: ["ttf", "otf"], cssFormat: nil,
      loaders: [.iOSApp, .macApp, .profile, .browser], extraction: .wholeFile),
    ContainerFormat(
      container: .collection, extensions: ["ttc", "otc"], cssFormat: "collection",
      loaders: [.iOSApp, .macApp, .browser], extraction: .assembled),
    ContainerFormat(
      container: .woff, extensions: ["woff"], cssFormat: "woff", loaders: .browser,
      extraction: .wholeFile),
    ContainerFormat(
      container: .woff2, extensions: ["woff2"], cssFormat: "woff2", loaders: .browser,
      extraction: .wholeFile),
    ContainerFormat(
      container: .dfont, extensions: ["dfont"], cssFormat: nil, loaders: .macApp,
      extraction: .copied),
  ]

  /// The kinds of font file that aren't read, by extension.
  package static let unsupportedKinds: [String: String] = [
    "pfb": "Type 1", "pfa": "Type 1", "t1": "Type 1", "eot": "EOT", "fon": "Windows FON",
  ]

  /// What font files are called, whether or not we can read them.
  package static let fontExtensions: [String] =
    all.flatMap(\.extensions) + ["otb"] + unsupportedKinds.keys

  /// A Mac adds a companion that begins with `._` to a file, which is no archive itself.
  package static func isNamedLikeArchive(_ name: UnsafeBufferPointer<UInt8>) -> Bool {
    name.count > 4 && name[name.count - 1].lowercased == UInt8(ascii: "p")
      && name.suffix(4).elementsEqual(".zip".utf8) { $0.lowercased == $1 }
      && !name.starts(with: "._".utf8)
  }

  /// Every result of `cssFormat(outlines:)`, in the order in which a browser should try them.
  package static let cssFormatsBestFirst: [String] = [
    "woff2", "woff", "opentype", "truetype", "collection",
  ]

  /// What messages call the container, such as `WOFF2`.
  package var displayName: String { container.rawValue.uppercased() }

  /// Whether only browsers load it.
  package var isWebFont: Bool { loaders == .browser }

  /// Whether a loader is known not to take it. An unknown container gets the benefit of the doubt.
  package func isRefused(by loader: Loaders) -> Bool {
    !loaders.isEmpty && !loaders.contains(loader)
  }

  /// What CSS's `format()` calls a file of this kind whose font has these outlines.
  package func cssFormat(outlines: FontOutlines?) -> String {
    cssFormat ?? (outlines == .cff || outlines == .cff2 ? "opentype" : "truetype")
  }
}

extension FontContainer {
  /// The container's row of the table. Nothing is known to load a container that a later release
  /// added, and CSS gives it the format that browsers try last.
  package var format: ContainerFormat {
    ContainerFormat.all.first { $0.container == self }
      ?? ContainerFormat(
        container: self, extensions: [], cssFormat: ContainerFormat.cssFormatsBestFirst.last,
        loaders: [], extraction: .wholeFile)
  }
}
