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
  /// The folder that its project's paths start from.
  let folder: String
  /// The addresses of the packages that its project fetches.
  let packages: [String]
  /// Whether its settings say which systems it is for.
  var statesPlatform: Bool = false
  var isForMac: Bool = false
  /// For iOS, or another of the systems that read `UIAppFonts`.
  var isForDevices: Bool = true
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
}
