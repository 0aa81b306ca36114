// swift-tools-version: 6.0
import PackageDescription

// fontdex's plugins with a prebuilt command. The targets have names of their own, so that an app can
// depend on the library's package too.
let package: Package = Package(
  name: "fontdex-plugins",
  products: [
    .plugin(name: "FontdexGenerate", targets: ["FontdexPrebuiltGenerate"]),
    .plugin(name: "FontdexCheck", targets: ["FontdexPrebuiltCheck"]),
    .plugin(name: "FontdexCommand", targets: ["FontdexPrebuiltCommand"]),
  ],
  targets: [
    .binaryTarget(name: "FontdexPrebuiltTool", path: "FontdexPrebuiltTool.zip"),
    .plugin(
      name: "FontdexPrebuiltGenerate", capability: .buildTool(),
      dependencies: ["FontdexPrebuiltTool"], path: "Sources/FontdexGenerate"),
    .plugin(
      name: "FontdexPrebuiltCheck", capability: .buildTool(),
      dependencies: ["FontdexPrebuiltTool"], path: "Sources/FontdexCheck"),
    .plugin(
      name: "FontdexPrebuiltCommand",
      capability: .command(intent: .custom(verb: "fontdex", description: "Runs a fontdex command")),
      dependencies: ["FontdexPrebuiltTool"], path: "Sources/FontdexCommand"),
  ]
)
