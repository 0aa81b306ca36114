import FontdexFormats
import FontdexIndex
import FontdexSupport

/// Says what the check could not see.
struct LimitsRule {
  let project: Project

  /// The fonts that a target copies but the checkout lacks, as it often does licensed ones.
  static func absentFonts(of targets: [Target], among fonts: ProjectFonts) -> [String] {
    targets.filter { $0.kind != .test }.flatMap(\.fonts.keys).filter {
      fonts.statuses[$0] == nil && !$0.contains("/node_modules/") && !$0.contains("/Pods/")
    }
  }

  /// Whether most of the app is in a language that isn't read.
  var isCrossPlatform: Bool { !project.reactNativeManifests.isEmpty || !flutterManifests.isEmpty }

  private var flutterManifests: [String] { project.files.paths(named: "pubspec.yaml") }

  func objections() -> [Objection] {
    var objections = project.problems.map {
      Objection(.unreadableFile, at: SourceLocation(file: $0.path), "not checked: \($0.reason)")
    }
    objections += project.unreadableStrings.map {
      Objection(
        .unreadableFile, at: SourceLocation(file: $0.path), "not checked: \($0.reason)",
        atMost: .note)
    }
    func note(at paths: [String], _ message: String) {
      objections += paths.prefix(1).map {
        Objection(.notChecked, at: SourceLocation(file: $0), message)
      }
    }
    let folders = project.uninstalled.map(\.folder).sortedDistinctBytewise
    note(
      at: project.uninstalled.map(\.manifest),
      "dependencies aren't installed (no \(folders.listed())), so font files and names that may come from them weren't checked"
    )
    note(
      at: flutterManifests,
      "a Flutter app loads the fonts of pubspec.yaml itself; those, and the names in Dart, weren't checked"
    )
    note(
      at: project.reactNativeManifests,
      "the font names in React Native's JavaScript weren't checked, only those of the native code")
    let absent =
      (Self.absentFonts(of: project.targets, among: project.fonts) + project.fonts.placeholders)
      .sortedDistinctBytewise
    note(
      at: absent,
      "the checkout lacks the contents of \(absent.map(FilePath.name(of:)).listed()), so the names in there weren't checked"
    )
    objections += project.code.fixedSizeCalls.map {
      Objection(
        .ignoresDynamicType, at: $0,
        "a custom font doesn't grow with the user's text size; give it a text style to scale with")
    }
    return objections
  }
}
