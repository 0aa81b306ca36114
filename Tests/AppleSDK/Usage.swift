// Uses the generated code as docs/apple-apps.md does.

import SwiftUI

@MainActor func useGeneratedFonts() {
  CustomFont.registerAll(in: .main)
  _ = Text("Hello").font(Fonts.HarborSans.bold.font(size: 28, relativeTo: .title))
  _ = [Fonts.Tide.condensedBold.font(size: 17), Fonts.LedgerMono.regular.font(fixedSize: 13)]
}

#if canImport(UIKit)
  import UIKit

  @MainActor func useUIKit(picked: Binding<UIFontDescriptor?>) {
    _ = Text("Hello").scaledFont(Fonts.HarborSans.italic, size: 17)
    _ = Fonts.HarborSans.regular.uiFont(size: 17, relativeTo: .headline)
    _ = FontPicker(selection: picked)
    _ = FontPicker(
      configuration: UIFontPickerViewController.Configuration(), onPick: { _ = $0.font(size: 17) })
  }
#endif
