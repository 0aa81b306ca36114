import FontdexFormats

/// One target of an Xcode project. Every path in it is absolute.
struct Target {
  enum Kind {
    /// An app or an extension, which has a process and a bundle of its own.
    case program
    /// A framework, a library or a bundle of resources, which is part of the programs that use it.
    case library
    case test
  }

  let name: String
  let kind: Kind
  /// Whether it is an app, and no extension of one.
  let isApp: Bool
  /// Its `project.pbxproj`.
  let projectFile: String
  /// The folder that its project's paths start from.
  let folder: String
  /// The addresses of the packages that its project fetches.
  let packages: [String]
  /// The SDKs that its settings name, such as `iphoneos`.
  var platforms: Set<String> = []
  /// Its code, storyboards and XIB files.
  var sources: Set<String> = []
  /// The font files that it copies, each with its path among the bundle's resources.
  var fonts: [String: String] = [:]
  /// Whether a script or a dependency manager may copy more.
  var mayCopyOthers: Bool = false
  /// `nil` if its Info.plist can't be found or read.
  var lists: [FontList]?
  /// The positions of the libraries that it links or embeds, among all of a folder's targets.
  var libraries: [Int] = []

  var statesPlatform: Bool { !platforms.isEmpty && platforms != ["auto"] }
  var isForMac: Bool { platforms.contains { $0.hasPrefix("macosx") } }
  /// For iOS, or another of the systems that read `UIAppFonts`.
  var isForDevices: Bool { platforms.isEmpty || platforms.contains { !$0.hasPrefix("macosx") } }

  /// Where its project file first has a text.
  func location(ofText text: String) -> SourceLocation {
    guard let file = try? TextFile(path: projectFile), let offset = file.bytes.position(of: text)
    else {
      return SourceLocation(file: projectFile)
    }
    return file.location(at: offset)
  }
}
