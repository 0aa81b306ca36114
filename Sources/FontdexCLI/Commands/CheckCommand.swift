import Fontdex
import FontdexSupport
import FontdexTooling
import Foundation

extension Command {
  static var check: Command {
    Command(
      name: "check", summary: "Find font mistakes in an Apple app's sources",
      operands: Operands(usage: "PROJECT", count: 1...1, completion: .paths),
      details: """
        It compares the names in code and storyboards with the fonts that each target copies and
        lists, and prints file:line:column: error: ... as Xcode and CI logs expect. Settings come
        from .fontdex.json in the project's folder, and a fontdex:ignore comment silences a line.
        """,
      options: [
        Option(
          .allow, "NAME", "Accept a font name that comes from elsewhere; * is a wildcard",
          repeats: true),
        Option(
          .only, "PATH", "Report on this file or folder alone", completion: .paths, repeats: true),
        Option(
          .fonts, "PATH", "Fonts that a dependency outside the project loads", completion: .paths,
          repeats: true),
        Option(
          .stamp, "FILE", "Touch this file if the check passes, for a build system",
          completion: .paths),
        Option(
          flag: .fix, "Correct misspelt names in place, where that is safe"),
      ] + Option.reporting + [.json],
      examples: [
        "check .", "check MyApp --allow 'Brand*' --exclude Vendor --strict",
        "check . --reporter github",
      ],
      run: runCheck)
  }

  private static func runCheck(_ arguments: Arguments) throws -> ExitStatus {
    try arguments.checkExclusive(.json, .reporter)
    let reporter: Reporter = try arguments.kind(.reporter) ?? .xcode
    let given = try projectFolder(named: arguments.operands[0])
    let folder = try given.absolutePath()
    func shown(_ path: String) -> String {
      let relative = FilePath.relative(path, to: folder)
      return given == "." ? relative : FilePath.join(given, relative)
    }
    var settings = try arguments.settings(in: given)
    settings.places = try arguments.existingPaths(.only).map {
      $0 == folder ? "" : FilePath.relative($0, to: folder)
    }
    let otherFonts = try arguments.existingPaths(.fonts)

    var check = ProjectCheck(
      try Project(folder: folder, otherFonts: otherFonts), settings: settings)
    if arguments.has(.fix) {
      let corrector = Corrector(making: check.corrections)
      for (location, old, new) in corrector.made {
        Terminal.note("\(shown(location.file)):\(location.line): changed '\(old)' to '\(new)'")
      }
      for problem in corrector.problems { Terminal.warning(problem.worded) }
      if !corrector.made.isEmpty {
        check = ProjectCheck(
          try Project(folder: folder, otherFonts: otherFonts), settings: settings)
      }
    }
    let findings = check.findings.map { $0.withPaths(shown) }
    if arguments.has(.json) {
      try Terminal.print(json: findings)
    } else {
      try Terminal.print(
        lines: try reporter.lines(for: findings, version: version))
    }
    let errors = findings.count { $0.severity == .error }
    let warnings = findings.count { $0.severity == .warning }
    var summary =
      "Checked \(counted(check.useCount, "font name")) against \(counted(check.fontCount, "bundled font")): "
      + "\(counted(errors, "error")), \(counted(warnings, "warning"))."
    if check.unresolvedCount > 0 {
      summary += " \(counted(check.unresolvedCount, "font call")) couldn't be resolved."
    }
    if !check.unreadLanguages.isEmpty {
      summary += " Its \(check.unreadLanguages.listed()) went unread."
    }
    if !check.hasSources {
      summary +=
        " It holds no app's sources; to check font files, type: fontdex audit \(FilePath.join(given, "").shellWord)"
    } else if check.useCount == 0 {
      summary += " No font name was checked, so this says nothing of the app's names."
    }
    Terminal.note(summary)
    guard arguments.passes(findings.map(\.severity)) else { return .negative }
    if let stamp = arguments[.stamp] { try touch(stamp) }
    return .done
  }

  /// A file that is there keeps what it holds.
  private static func touch(_ path: String) throws {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw FontdexError(.unwritable, path: path, SystemError().reason) }
    futimes(descriptor, nil)
    close(descriptor)
  }

  /// A manifest, project or workspace lies beside its sources, so its parent folder is checked.
  private static func projectFolder(named given: String) throws -> String {
    let path = try given.absolutePath()
    let name = FilePath.name(of: path)
    guard let status = FileStatus(path: path), !given.isEmpty else {
      let error = FontdexError(reading: path, SystemError())
      let isAbsent = given.isEmpty || error.reason == SystemError(ENOENT).reason
      throw isAbsent ? FontdexError(.notFound, path: given, "no such folder") : error
    }
    if name == "Package.swift"
      || ["xcodeproj", "xcworkspace"].contains(FilePath.fileExtension(of: name))
    {
      return FilePath.parent(of: given.hasSuffix("/") ? String(given.dropLast()) : given)
    }
    guard status.isFolder else {
      throw FontdexError(
        .invalidArgument, path: given, "not a folder; name the one that holds the app's sources")
    }
    return given
  }
}
