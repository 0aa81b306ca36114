// swift-tools-version: 6.0
import PackageDescription

// SwiftPM compiles a module again only when one that it lists has changed. A module that reached
// another's types through a third would keep their old layout, so each lists all of those below it.
let model: [Target.Dependency] = ["FontdexSupport", "FontdexModel"]
let storage: [Target.Dependency] = model + ["FontdexStorage"]
let openType: [Target.Dependency] = ["FontdexCompression", "FontdexOpenType"]
let formats: [Target.Dependency] = model + ["FontdexFormats"]
let belowUpdate: [Target.Dependency] =
  storage + openType + ["FontdexFormats", "FontdexReading", "FontdexRecovery"]
let belowIndex: [Target.Dependency] = belowUpdate + ["FontdexUpdate", "FontdexSearch"]
let index: [Target.Dependency] = belowIndex + ["FontdexIndex"]
let belowLibrary: [Target.Dependency] = index + ["FontdexDocuments", "FontdexReview"]
let library: [Target.Dependency] = belowLibrary + ["Fontdex"]
let belowTooling: [Target.Dependency] = library + ["FontdexLint", "FontdexGenerators"]
let tooling: [Target.Dependency] = belowTooling + ["FontdexTooling"]

let package: Package = Package(
  name: "fontdex",
  platforms: [.macOS(.v12), .iOS(.v15)],
  products: [
    .library(name: "Fontdex", targets: ["Fontdex"]),
    .library(name: "FontdexTooling", targets: ["FontdexTooling"]),
    .executable(name: "fontdex", targets: ["FontdexMain"]),
    .executable(name: "FontdexPluginTool", targets: ["FontdexPluginTool"]),
    .executable(name: "fontdex-benchmark", targets: ["FontdexBenchmark"]),
    .plugin(name: "FontdexGenerate", targets: ["FontdexGenerate"]),
    .plugin(name: "FontdexCheck", targets: ["FontdexCheck"]),
    .plugin(name: "FontdexCommand", targets: ["FontdexCommand"]),
  ],
  targets: [
    // Without this, Linux's C library hides the calls that move a thread to another core.
    .target(
      name: "FontdexSupport", cSettings: [.define("_GNU_SOURCE", .when(platforms: [.linux]))]),
    .target(name: "FontdexCompression", dependencies: ["FontdexSupport"]),
    .target(name: "FontdexOpenType", dependencies: ["FontdexCompression", "FontdexSupport"]),
    .target(name: "FontdexModel", dependencies: ["FontdexSupport"]),
    .target(name: "FontdexFormats", dependencies: model),
    .target(name: "FontdexReading", dependencies: model + openType),
    .target(name: "FontdexStorage", dependencies: model),
    .target(name: "FontdexRecovery", dependencies: storage),
    .target(name: "FontdexUpdate", dependencies: belowUpdate),
    .target(name: "FontdexSearch", dependencies: storage + ["FontdexFormats"]),
    .target(name: "FontdexDocuments", dependencies: formats + ["FontdexCompression"]),
    .target(name: "FontdexIndex", dependencies: belowIndex),
    .target(name: "FontdexReview", dependencies: index + ["FontdexDocuments"]),
    .target(
      name: "Fontdex", dependencies: belowLibrary,
      resources: [.copy("PrivacyInfo.xcprivacy")]),
    .target(name: "FontdexFontBuilder", dependencies: openType + ["FontdexSupport"]),
    .target(name: "FontdexLint", dependencies: index),
    .target(
      name: "FontdexGenerators", dependencies: index,
      resources: [
        .embedInCode("Resources/header.swift.txt"), .embedInCode("Resources/customFont.swift.txt"),
        .embedInCode("Resources/swiftUIFont.swift.txt"),
        .embedInCode("Resources/platformFont.swift.txt"),
        .embedInCode("Resources/fontPicker.swift.txt"), .embedInCode("Resources/picker.html"),
        .embedInCode("Resources/picker.css"), .embedInCode("Resources/catalog.js"),
        .embedInCode("Resources/specimen.js"), .embedInCode("Resources/list.js"),
        .embedInCode("Resources/detail.js"), .embedInCode("Resources/code.js"),
        .embedInCode("Resources/favourites.js"), .embedInCode("Resources/controls.js"),
        .embedInCode("Resources/address.js"), .embedInCode("Resources/search.js"),
      ]),
    .target(name: "FontdexTooling", dependencies: belowTooling),
    .target(name: "FontdexCLI", dependencies: tooling),
    .executableTarget(name: "FontdexMain", dependencies: ["FontdexCLI"]),
    // Xcode's build engine needs a plugin's tool to have one name as a target and as a product, and
    // on a Mac's disk a target called fontdex would clash with the library.
    .executableTarget(name: "FontdexPluginTool", dependencies: ["FontdexCLI"]),
    .plugin(
      name: "FontdexGenerate", capability: .buildTool(), dependencies: ["FontdexPluginTool"],
      path: "Sources/FontdexGenerate"),
    .plugin(
      name: "FontdexCheck", capability: .buildTool(), dependencies: ["FontdexPluginTool"],
      path: "Sources/FontdexCheck"),
    // It asks for no permission to write, or even a check would need the user's consent.
    .plugin(
      name: "FontdexCommand",
      capability: .command(intent: .custom(verb: "fontdex", description: "Runs a fontdex command")),
      dependencies: ["FontdexPluginTool"], path: "Sources/FontdexCommand"),
    .executableTarget(name: "FontdexFixtures", dependencies: ["FontdexFontBuilder"]),
    .executableTarget(
      name: "FontdexBenchmark", dependencies: library + ["FontdexFontBuilder"],
      path: "Benchmarks"),
    .testTarget(
      name: "FontdexTests",
      dependencies: tooling + ["FontdexCLI", "FontdexMain", "FontdexFontBuilder"],
      // Debian's Swift 6.2.3 links every package's tests with a library that it doesn't ship. These tests
      // use nothing of it, so an empty one will do.
      linkerSettings: [
        .unsafeFlags(
          ["-L", Context.packageDirectory + "/Tests/StandInLibrary"], .when(platforms: [.linux]))
      ]),
  ]
)
