import FontdexIndex
import FontdexSupport

/// The code that selects a font in SwiftUI, in UIKit and in CSS.
package struct FontUsage: Encodable {
  package let swiftUI: String
  package let uiKit: String
  package let css: String

  package init(_ font: FontDescriptor) {
    let name = font.postScriptName.swiftLiteral
    // Asking for a private font by name would give Times.
    swiftUI =
      font.isPrivate ? "Font.system(size: 17)" : "Font.custom(\(name), size: 17, relativeTo: .body)"
    uiKit = font.isPrivate ? "UIFont.systemFont(ofSize: 17)" : "UIFont(name: \(name), size: 17)"
    css = "font-family: \(font.family.cssString); \(font.cssStyleDeclarations)"
  }
}
