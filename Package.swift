// swift-tools-version: 6.1
import PackageDescription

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
    .target(name: "FontdexCompression"),
    .target(name: "FontdexOpenType", dependencies: ["FontdexCompression", "FontdexSupport"]),
    .target(name: "FontdexModel", dependencies: ["FontdexSupport"]),
    .target(name: "FontdexReading", dependencies: ["FontdexModel", "FontdexOpenType"]),
    .target(name: "FontdexStorage", dependencies: ["FontdexModel"]),
    .target(name: "FontdexRecovery", dependencies: ["FontdexStorage"]),
    .target(name: "FontdexUpdate", dependencies: ["FontdexReading", "FontdexRecovery"]),
    .target(name: "FontdexSearch", dependencies: ["FontdexStorage"]),
    .target(name: "FontdexDocuments", dependencies: ["FontdexCompression", "FontdexModel"]),
    .target(
      name: "Fontdex", dependencies: ["FontdexDocuments", "FontdexSearch", "FontdexUpdate"],
      resources: [.copy("PrivacyInfo.xcprivacy")]),
    .target(name: "FontdexFontBuilder", dependencies: ["FontdexOpenType"]),
    .target(
      name: "FontdexTooling", dependencies: ["Fontdex", "FontdexSupport"],
      resources: [
        .embedInCode("Resources/header.swift.txt"), .embedInCode("Resources/customFont.swift.txt"),
        .embedInCode("Resources/swiftUIFont.swift.txt"),
        .embedInCode("Resources/platformFont.swift.txt"),
        .embedInCode("Resources/fontPicker.swift.txt"), .embedInCode("Resources/picker.html"),
        .embedInCode("Resources/picker.css"), .embedInCode("Resources/catalog.js"),
        .embedInCode("Resources/specimen.js"), .embedInCode("Resources/list.js"),
        .embedInCode("Resources/detail.js"), .embedInCode("Resources/code.js"),
        .embedInCode("Resources/favourites.js"), .embedInCode("Resources/controls.js"),
        .embedInCode("Resources/address.js"),
      ]),
    .target(name: "FontdexCLI", dependencies: ["Fontdex", "FontdexSupport", "FontdexTooling"]),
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
      name: "FontdexBenchmark", dependencies: ["Fontdex", "FontdexFontBuilder", "FontdexSupport"],
      path: "Benchmarks"),
    .testTarget(
      name: "FontdexTests",
      dependencies: [
        "Fontdex", "FontdexCLI", "FontdexMain", "FontdexTooling", "FontdexFontBuilder",
        "FontdexCompression", "FontdexDocuments", "FontdexModel", "FontdexOpenType",
        "FontdexReading",
        "FontdexRecovery",
        "FontdexSearch", "FontdexStorage", "FontdexSupport", "FontdexUpdate",
      ]),
  ]
)
