import FontdexSupport

/// The keys of an `Info.plist` by which an app lists its fonts.
package enum AppFontKeys {
  package static let list: String = "UIAppFonts"
  package static let macFolder: String = "ATSApplicationFontsPath"

  /// Xcode's editor and Tuist can leave a dictionary of "Item 0" and so on in place of the array.
  package static func names(in value: Any?) -> [String]? {
    value as? [String] ?? (value as? [String: String])?.values.ordered()
  }

  package static func isPlainlyForMac(_ values: [String: Any]) -> Bool {
    let isForPhone = values.keys.contains {
      $0 != list && ($0.hasPrefix("UI") || $0.hasPrefix("WK") || $0 == "LSRequiresIPhoneOS")
    }
    return values["NSPrincipalClass"] as? String == "NSApplication"
      || !isForPhone
        && ["LSMinimumSystemVersion", "NSMainStoryboardFile", "LSUIElement"].contains {
          values[$0] != nil
        }
  }
}
