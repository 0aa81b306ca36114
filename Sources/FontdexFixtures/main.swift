import FontdexFontBuilder
import Foundation

// Run by Scripts/build-fixtures, from the package's root.
for file in Fixtures.files {
  let url = URL(fileURLWithPath: "Fixtures/\(file.path)")
  try FileManager.default.createDirectory(
    at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
  try Data(file.bytes).write(to: url)
}
