// swift-tools-version: 6.0
import PackageDescription

let package: Package = Package(
  name: "fontdex",
  platforms: [.macOS(.v12), .iOS(.v15)],
  products: [
    .library(name: "Fontdex", targets: ["Fontdex"]),
    .executable(name: "fontdex", targets: ["FontdexCLI"]),
    .executable(name: "fontdex-benchmark", targets: ["FontdexBenchmark"]),
  ],
  targets: [
    .target(name: "FontdexCompression"),
    .target(name: "FontdexOpenType", dependencies: ["FontdexCompression"]),
    .target(name: "FontdexFontBuilder", dependencies: ["FontdexOpenType"]),
    .target(name: "Fontdex", dependencies: ["FontdexOpenType"]),
    .executableTarget(name: "FontdexCLI", dependencies: ["Fontdex"]),
    .executableTarget(name: "FontdexFixtures", dependencies: ["FontdexFontBuilder"]),
    .executableTarget(name: "FontdexBenchmark", dependencies: ["Fontdex", "FontdexFontBuilder"], path: "Benchmarks"),
  ]
)
