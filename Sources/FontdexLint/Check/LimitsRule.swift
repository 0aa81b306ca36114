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

  /// The languages that most of the app is written in, and that aren't read.
  var unreadLanguages: [String] {
    (project.reactNativeManifests.isEmpty ? [] : ["JavaScript"])
      + (flutterManifests.isEmpty ? [] : ["Dart"])
  }

  private var flutterManifests: [String] { project.files.paths(named: "pubspec.yaml") }

  /// Without a repository to go by, a font that is there may belong to a larger checkout.
  private func isOutsideTheCheckout(_ path: String) -> Bool {
    let above = sequence(first: project.folder) { $0 == "/" ? nil : FilePath.parent(of: $0) }
    guard !FilePath.contains(project.folder, path), !path.hasPrefix("/System/") else {
      return false
    }
    return above.first { FileStatus(path: FilePath.join($0, ".git")) != nil }.map {
      !FilePath.contains($0, path)
    }
      ?? (FileStatus(path: path) == nil)
  }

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
    var absent =
      (Self.absentFonts(of: project.targets, among: project.fonts) + project.fonts.placeholders)
      .sortedDistinctBytewise
    let foreign = absent.filter(isOutsideTheCheckout)
    absent.removeAll(where: foreign.contains)
    for path in foreign {
      guard let target = project.targets.first(where: { $0.fonts[path] != nil }) else { continue }
      var objection = Objection(
        .missingFile, at: target.location(ofText: FilePath.name(of: path)),
        "\(FilePath.relative(path, to: target.folder)) lies outside the project, where no other checkout has it; copy it in",
        atMost: .warning)
      objection.joint = .init(
        subject: FilePath.name(of: path), before: "",
        after: " lie outside the project, where no other checkout has them; copy them in")
      objections.append(objection)
    }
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
