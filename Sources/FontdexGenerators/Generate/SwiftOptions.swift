import FontdexIndex
import FontdexSupport

/// How generated Swift is named, and who can see it.
package struct SwiftOptions {
  package static let accessLevels: [String] = ["internal", "package", "public"]

  package var includesPicker: Bool = false
  private(set) var access: String = "internal"
  /// The enum that holds the families.
  private(set) var name: String = "Fonts"

  /// The type of each font. It follows the enum's name, so that two generated files can share a module.
  var fontType: String { name == "Fonts" ? "CustomFont" : name + "Face" }

  /// The types that the generated file declares.
  package var typeNames: [String] { [name, fontType] }

  package init(includesPicker: Bool = false) { self.includesPicker = includesPicker }

  package mutating func setAccess(_ level: String) throws {
    guard let known = Self.accessLevels.first(where: FoldedName(level).matches) else {
      throw FontdexError(
        .invalidArgument,
        "unknown access level '\(level)'; choose from \(Self.accessLevels.joined(separator: ", "))")
    }
    access = known
  }

  package mutating func setName(_ name: String) throws {
    guard name == "Fonts" || SwiftIdentifiers.mayNameAType(name) else {
      throw FontdexError(
        .invalidArgument,
        "'\(name)' can't name the generated enum; use ASCII letters and digits, and no name that Swift or Apple's frameworks need"
      )
    }
    self.name = name
  }
}
