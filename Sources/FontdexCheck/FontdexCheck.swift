import Foundation
import PackagePlugin

/// Fails a target's build on a font mistake.
@main struct FontdexCheck: BuildToolPlugin {
  private static let readExtensions: Set<String> = [
    "swift", "m", "mm", "h", "storyboard", "xib", "plist", "strings", "xcstrings", "woff", "woff2",
  ]

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let package = context.package
    let folder = target.folder(in: package)
    let own = Set(package.targets.map(\.id))
    func files(where isWanted: (any Target) -> Bool) -> [URL] {
      ([target] + target.recursiveTargetDependencies).filter(isWanted).compactMap(\.sourceModule)
        .flatMap(\.sourceFiles).flatMap(\.url.files)
    }
    // The whole package is read, since another target may hold the fonts or the constants.
    let otherFonts = files { !own.contains($0.id) }.filter(\.isFont)
    return [
      command(
        checking: package.directoryURL, for: target.name,
        options: ["--only=" + folder.filePath]
          + otherFonts.map { "--fonts=" + $0.filePath },
        inputs: files { own.contains($0.id) } + otherFonts,
        manifest: package.directoryURL.appending(path: "Package.swift"),
        settings: URL.settings(in: [folder, package.directoryURL]),
        tool: try context.tool(named: "FontdexPluginTool").url,
        workFolder: context.pluginWorkDirectoryURL)
    ]
  }

  fileprivate func command(
    checking folder: URL, for target: String, options: [String], inputs: [URL], manifest: URL?,
    settings: [URL], tool: URL, workFolder: URL
  ) -> Command {
    // Without an output it would run in every build, and any but a Swift file would become a resource.
    let marker = workFolder.appending(path: "FontdexChecked.swift")
    let read = inputs.filter {
      $0.isFont || Self.readExtensions.contains($0.pathExtension.lowercased())
    }
    return .buildCommand(
      displayName: "Checking the fonts of \(target)", executable: tool,
      arguments: ["check", folder.filePath, "--stamp", marker.filePath] + options
        + settings.map { "--config=" + $0.filePath },
      inputFiles: read + settings + [manifest].compactMap { $0 }, outputFiles: [marker])
  }
}

// This part has not been compiled or run, since only Xcode has its module.
#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension FontdexCheck: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      let project = context.xcodeProject
      let file = project.directoryURL.appending(
        path: "\(project.displayName).xcodeproj/project.pbxproj")
      // An Info.plist is no input of its target.
      let lists = [
        "Info.plist", "\(target.displayName)/Info.plist", "\(target.displayName)-Info.plist",
      ]
      .map { project.directoryURL.appending(path: $0) }.filter {
        FileManager.default.fileExists(atPath: $0.filePath)
      }
      return [
        command(
          checking: project.directoryURL, for: target.displayName, options: [],
          inputs: project.targets.flatMap { $0.inputFiles.map(\.url) } + lists,
          manifest: FileManager.default.fileExists(atPath: file.filePath) ? file : nil,
          settings: URL.settings(in: [project.directoryURL]),
          tool: try context.tool(named: "FontdexPluginTool").url,
          workFolder: context.pluginWorkDirectoryURL)
      ]
    }
  }
#endif
