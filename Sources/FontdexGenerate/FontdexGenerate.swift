import Foundation
import PackagePlugin

/// Writes the constants for a target's fonts, whenever those change.
@main struct FontdexGenerate: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let module = target.sourceModule else { return [] }
    for file in module.sourceFiles where file.type == .unknown && file.url.isFont {
      Diagnostics.warning(
        "\(file.url.lastPathComponent) isn't among the resources of \(target.name), so it won't be bundled; add its folder with .process"
      )
    }
    return commands(
      for: module.sourceFiles.map(\.url), of: target.name,
      settingsFolders: [target.folder(in: context.package), context.package.directoryURL],
      tool: try context.tool(named: "FontdexPluginTool").url,
      workFolder: context.pluginWorkDirectoryURL)
  }

  fileprivate func commands(
    for files: [URL], of target: String, settingsFolders: [URL], tool: URL, workFolder: URL
  ) -> [Command] {
    let fonts = files.flatMap(\.files).filter(\.isFont)
    guard !fonts.isEmpty else {
      Diagnostics.warning("\(target) has no TTF, OTF or TTC files, so no constants were generated")
      return []
    }
    let settings = URL.settings(in: settingsFolders)
    let output = workFolder.appending(path: "Fonts+Fontdex.swift")
    let arguments =
      ["generate", "swift", "--output", output.filePath] + fonts.map { "--from=" + $0.filePath }
      + settings.map { "--config=" + $0.filePath }
    return [
      .buildCommand(
        displayName: "Generating the font constants of \(target)", executable: tool,
        arguments: arguments, inputFiles: fonts + settings,
        outputFiles: [output])
    ]
  }
}

// This part has not been compiled or run, since only Xcode has its module.
#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension FontdexGenerate: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      commands(
        for: target.inputFiles.map(\.url), of: target.displayName,
        settingsFolders: [context.xcodeProject.directoryURL],
        tool: try context.tool(named: "FontdexPluginTool").url,
        workFolder: context.pluginWorkDirectoryURL)
    }
  }
#endif
