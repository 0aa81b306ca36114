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
        It compares the names in code, storyboards and UIAppFonts with the project's fonts, and
        prints file:line:column: error: ... as Xcode and CI logs expect.
        """,
      options: [
        Option(.allow, "NAME", "Accept a font name that comes from elsewhere", repeats: true),
        Option(flag: .strict, "Exit with 1 on warnings too"), .json,
      ],
      examples: ["check .", "check MyApp --allow SFProDisplay-Bold --strict"]
    ) { arguments in
      var given = arguments.operands[0]
      let path = try given.absolutePath()
      let name = FilePath.name(of: path)
      guard let status = FileStatus(path: path), !given.isEmpty else {
        let error = FontdexError(reading: path, SystemError())
        let isAbsent = given.isEmpty || error.reason == SystemError(ENOENT).reason
        throw isAbsent ? FontdexError(.notFound, path: given, "no such folder") : error
      }
      // A manifest, project or workspace lies beside its sources, so its parent folder is checked.
      if name == "Package.swift"
        || ["xcodeproj", "xcworkspace"].contains(FilePath.fileExtension(of: name))
      {
        given = FilePath.parent(of: given.hasSuffix("/") ? String(given.dropLast()) : given)
      } else if !status.isFolder {
        throw FontdexError(
          .invalidArgument, path: given, "not a folder; name the one that holds the app's sources")
      }

      let folder = try given.absolutePath()
      let check = ProjectCheck(try Project(folder: folder), allowing: arguments.values(.allow))
      let findings = check.findings.map { finding in
        var shown = finding
        let relative = FilePath.relative(finding.file, to: folder)
        shown.file = given == "." ? relative : FilePath.join(given, relative)
        return shown
      }
      if arguments.has(.json) {
        try Terminal.print(json: findings)
      } else {
        try Terminal.print(
          lines: findings.map {
            "\($0.file):\($0.line):\($0.column): \($0.severity.rawValue): \($0.message)"
          })
      }
      let errors = findings.count { $0.severity == .error }
      let warnings = findings.count { $0.severity == .warning }
      Terminal.note(
        "Checked \(counted(check.useCount, "font name")) against \(counted(check.fontCount, "bundled font")): "
          + "\(counted(errors, "error")), \(counted(warnings, "warning")).")
      return errors > 0 || (warnings > 0 && arguments.has(.strict)) ? .negative : .done
    }
  }
}
