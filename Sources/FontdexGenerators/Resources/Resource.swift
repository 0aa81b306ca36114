/// The other files of this folder, which the build puts inside the executable.
enum Resource {
  static var swiftHeader: String { text(PackageResources.header_swift_txt) }
  /// The type of the generated constants, and its ways to each framework's fonts.
  static var customFont: [String] {
    [
      PackageResources.customFont_swift_txt, PackageResources.swiftUIFont_swift_txt,
      PackageResources.platformFont_swift_txt,
    ].map(text)
  }
  static var fontPicker: String { text(PackageResources.fontPicker_swift_txt) }
  static var page: String { text(PackageResources.picker_html) }
  static var pageStyle: String { text(PackageResources.picker_css) }
  /// The picker page's scripts, each after those that it depends on.
  static var pageScripts: [String] {
    [
      PackageResources.catalog_js, PackageResources.specimen_js, PackageResources.list_js,
      PackageResources.detail_js, PackageResources.code_js, PackageResources.favourites_js,
      PackageResources.address_js, PackageResources.search_js, PackageResources.controls_js,
    ]
    .map(text)
  }

  private static func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }
}
