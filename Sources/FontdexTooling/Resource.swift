/// The files of `Resources/`, which the build puts inside the executable.
enum Resource {
  static var swiftHeader: String { text(PackageResources.header_swift_txt) }
  static var customFont: String { text(PackageResources.customFont_swift_txt) }
  static var fontPicker: String { text(PackageResources.fontPicker_swift_txt) }
  static var page: String { text(PackageResources.picker_html) }
  static var pageStyle: String { text(PackageResources.picker_css) }
  /// In the order in which they depend on each other.
  static var pageScripts: [String] {
    [
      PackageResources.catalog_js, PackageResources.specimen_js, PackageResources.list_js,
      PackageResources.detail_js, PackageResources.controls_js,
    ]
    .map(text)
  }

  private static func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }
}
