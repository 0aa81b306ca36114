import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// Writes a configuration profile that installs fonts on a device.
package enum ProfileGenerator {
  private static let sizeLimit: Int = 100 << 20

  package static func file(for fonts: [FontDescriptor], licenses: LicenseRule = LicenseRule())
    throws -> GeneratedFile
  {
    var selection = FontSelection(fonts)
    selection.leaveOut(licenses.obstacle)
    selection.narrowForApple()
    selection.notes += licenses.notes(on: selection.fonts, areInstalled: true)
    var payloads: [[String: Any]] = []
    var size = 0
    for font in selection.faces {
      let name = font.postScriptName
      let data = try font.open().fileData()
      if !font.container.format.loaders.contains(.profile) {
        selection.notes.append(
          "profiles take no \(font.container.rawValue) files, so \(name) goes in as a single font")
      }
      size += data.count
      guard size <= sizeLimit else {
        throw FontdexError(
          .overLimit,
          "over the limit: the fonts are more than \(sizeLimit >> 20) MB; choose fewer with filters"
        )
      }
      let fileName = "\(name.printable).\(font.outlines == .trueType ? "ttf" : "otf")"
      payloads.append(
        payload("com.apple.font", identity: "font \(name)", displayName: font.fullName)
          .merging(["Font": data, "Name": fileName]) { $1 })
    }
    if size > 1_000_000 {
      selection.notes.append(
        "the profile is over 1 MB, which some device management services refuse")
    }
    let families = FontFamily.grouping(selection.fonts).map(\.name)
    let title =
      families.count <= 3 ? families.joined(separator: ", ") : "\(families.count) font families"
    var profile = payload(
      "Configuration", identity: "profile \(families.ordered())", displayName: title)
    profile["PayloadDescription"] = "Installs \(counted(payloads.count, "font"))."
    profile["PayloadContent"] = payloads
    return GeneratedFile(try PropertyList.data(of: profile), from: selection)
  }

  /// Makes the keys that every payload has. Its identifiers follow from `identity` alone, so that a
  /// newer profile replaces the installed one.
  private static func payload(_ type: String, identity: String, displayName: String) -> [String:
    Any]
  {
    let digits = ["high", "low"].map {
      String(format: "%016llX", ContentHash.of("\($0) \(identity)"))
    }.joined()
    var characters = Array(digits)
    // RFC 9562 puts a UUID's version and its variant in these two digits.
    characters[12] = "8"
    characters[16] = "A"
    let uuid = [0..<8, 8..<12, 12..<16, 16..<20, 20..<32].map { String(characters[$0]) }.joined(
      separator: "-")
    return [
      "PayloadType": type, "PayloadVersion": 1, "PayloadUUID": uuid,
      "PayloadIdentifier": "fontdex.\(uuid)",
      "PayloadDisplayName": displayName.printable,
    ]
  }
}
