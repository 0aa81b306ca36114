import Foundation
import PackagePlugin

/// Runs any command as `swift package fontdex …`.
@main struct FontdexCommand: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    try run(
      try context.tool(named: "FontdexPluginTool").url, with: arguments,
      workFolder: context.pluginWorkDirectoryURL)
  }

  fileprivate func run(_ tool: URL, with arguments: [String], workFolder: URL) throws {
    let process = Process()
    process.executableURL = tool
    process.arguments = arguments
    // The user's default index lies outside the sandbox, so the plugin keeps one of its own.
    let index = workFolder.appending(path: "index.json").path(percentEncoded: false)
    process.environment = ProcessInfo.processInfo.environment.merging(["FONTDEX_INDEX": index]) {
      $1
    }
    // The plugin's own input carries its messages from the package manager.
    process.standardInput = FileHandle.nullDevice
    try process.run()
    process.waitUntilExit()
    if process.terminationStatus != 0 {
      Diagnostics.error("fontdex ended with status \(process.terminationStatus)")
    }
  }
}

// This part has not been compiled or run, since only Xcode has its module.
#if canImport(XcodeProjectPlugin)
  import XcodeProjectPlugin

  extension FontdexCommand: XcodeCommandPlugin {
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
      // Xcode adds the targets that the user picked, and its menu gives no command.
      var extractor = ArgumentExtractor(arguments)
      _ = extractor.extractOption(named: "target")
      let typed = extractor.remainingArguments
      let folder = context.xcodeProject.directoryURL.path(percentEncoded: false)
      try run(
        try context.tool(named: "FontdexPluginTool").url,
        with: typed.isEmpty ? ["check", folder] : typed,
        workFolder: context.pluginWorkDirectoryURL)
    }
  }
#endif
