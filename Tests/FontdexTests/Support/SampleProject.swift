import FontdexFontBuilder
import FontdexSupport
import Foundation

@testable import FontdexGenerators
@testable import FontdexLint
@testable import FontdexTooling

/// An app's folder that a test fills, and then checks. It starts with one font, `Harbor-Bold`.
struct SampleProject {
  /// A target of an Xcode project. Its paths start from the project's folder.
  struct Target {
    var name: String
    var type: String = "application"
    var files: [String] = []
    var settings: [String: String] = [:]
    var embeds: [String] = []
    var synchronizedFolder: String?
    /// Files in the first synchronized folder that this target leaves out, or takes from another.
    var exceptions: [String] = []
  }

  let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("App/Fonts/brand.ttf", FontBuilder("Harbor", "Bold", weight: 700).bytes)
    try list("brand.ttf")
  }

  func list(
    _ names: String..., in folder: String = "App",
    format: PropertyListSerialization.PropertyListFormat = .xml
  ) throws {
    let data = try PropertyListSerialization.data(
      fromPropertyList: ["UIAppFonts": names], format: format, options: 0)
    try scratch.write("\(folder)/Info.plist", data)
  }

  func check(_ source: String? = nil, settings: CheckSettings = CheckSettings()) throws
    -> ProjectCheck
  {
    if let source { try scratch.write("App/View.swift", text: source) }
    return ProjectCheck(try Project(folder: scratch.root.path), settings: settings)
  }

  /// The errors and warnings.
  func faults(_ source: String? = nil, allowing allowed: [String] = []) throws -> [Finding] {
    var settings = CheckSettings()
    settings.allow(allowed)
    return try check(source, settings: settings).findings.filter { $0.severity > .note }
  }

  func notes(_ source: String? = nil) throws -> [Finding] {
    try check(source).findings.filter { $0.severity == .note }
  }

  /// Writes `App.xcodeproj`. Each target's Info.plist is in the folder of its name.
  func writeXcodeProject(_ targets: Target...) throws {
    var objects: [String: Any] = [:]
    func add(_ object: [String: Any], as id: String? = nil) -> String {
      let id = id ?? "ID\(objects.count)"
      objects[id] = object
      return id
    }
    let files = Set(targets.flatMap(\.files)).sorted()
    var children = files.map { path in
      let file = add(
        ["isa": "PBXFileReference", "path": FilePath.name(of: path), "sourceTree": "<group>"],
        as: path)
      return add([
        "isa": "PBXGroup", "path": FilePath.parent(of: path), "sourceTree": "<group>",
        "children": [file],
      ])
    }
    let exceptions = targets.map {
      add(["target": $0.name, "membershipExceptions": $0.exceptions])
    }
    for (number, folder) in targets.compactMap(\.synchronizedFolder).enumerated() {
      let group: [String: Any] = [
        "isa": "PBXFileSystemSynchronizedRootGroup", "path": folder,
        "exceptions": number == 0 ? exceptions : [],
      ]
      children.append(add(group, as: "synchronized " + folder))
    }
    for target in targets {
      let usual = ["SDKROOT": "iphoneos", "INFOPLIST_FILE": "$(TARGET_NAME)/Info.plist"]
      let configuration = add([
        "name": "Debug", "buildSettings": usual.merging(target.settings) { $1 },
      ])
      let members = (target.files + target.embeds.map { "product " + $0 }).map {
        add(["fileRef": $0])
      }
      let object: [String: Any] = [
        "isa": "PBXNativeTarget", "name": target.name,
        "productType": "com.apple.product-type." + target.type,
        "productReference": "product " + target.name,
        "buildPhases": [add(["isa": "PBXResourcesBuildPhase", "files": members])],
        "buildConfigurationList": add(["buildConfigurations": [configuration]]),
        "fileSystemSynchronizedGroups": target.synchronizedFolder.map { ["synchronized " + $0] }
          ?? [],
      ]
      _ = add(object, as: target.name)
    }
    let root = add(["mainGroup": add(["children": children]), "targets": targets.map(\.name)])
    try scratch.write(
      "App.xcodeproj/project.pbxproj",
      text: "// !$*UTF8*$!\n" + Self.oldStyle(["objects": objects, "rootObject": root]))
  }

  /// Foundation reads the old style of property list, but doesn't write it.
  private static func oldStyle(_ value: Any) -> String {
    switch value {
    case let table as [String: Any]:
      "{" + table.map { "\(oldStyle($0)) = \(oldStyle($1));\n" }.joined() + "}"
    case let list as [Any]: "(" + list.map { oldStyle($0) + ", " }.joined() + ")"
    default: "\"\(value)\""
    }
  }
}
