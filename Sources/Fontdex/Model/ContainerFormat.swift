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

  package let container: FontContainer
  /// The usual endings of its files' names, in lower case.
  package let extensions: [String]
  /// What CSS's `format()` calls it; `nil` where the font's outlines decide.
  package let cssFormat: String?
  package let loaders: Loaders

  /// Every container, the simplest first.
  package static let all: [ContainerFormat] = [
    ContainerFormat(
      container: .sfnt, extensions: ["ttf", "otf"], cssFormat: nil,
      loaders: [.iOSApp, .macApp, .profile, .browser]),
    ContainerFormat(
      container: .collection, extensions: ["ttc", "otc"], cssFormat: "collection",
      loaders: [.iOSApp, .macApp, .browser]),
    ContainerFormat(container: .woff, extensions: ["woff"], cssFormat: "woff", loaders: .browser),
    ContainerFormat(
      container: .woff2, extensions: ["woff2"], cssFormat: "woff2", loaders: .browser),
    ContainerFormat(container: .dfont, extensions: ["dfont"], cssFormat: nil, loaders: .macApp),
  ]

  /// Whether only browsers load it.
  package var isWebFont: Bool { loaders == .browser }
}

extension FontContainer {
  /// Nothing is known to load a container that a later release added.
  package var format: ContainerFormat {
    ContainerFormat.all.first { $0.container == self }
      ?? ContainerFormat(container: self, extensions: [], cssFormat: nil, loaders: [])
  }
}
