// Uses the generated code as docs/apple-apps.md does.

import SwiftUI

#if SHARED
  import Shared
#endif

nonisolated func useOffTheMainActor() {
  CustomFont.registerAll(in: .main)
  _ = [Fonts.Tide.condensedBold.font(size: 17), Fonts.LedgerMono.regular.font(fixedSize: 13)]
  _ = Set(
    [Fonts.HarborSans.face(weight: .semibold), Fonts.Tide.face(weight: 300, italic: true).bolder]
      + CustomFont.all)
  _ = Fonts.Tide.regular.varied(["wght": 550]).font(size: 17, relativeTo: .body)
}

@MainActor func useSwiftUI() {
  _ = Text("Hello").font(Fonts.HarborSans.bold.font(size: 28, relativeTo: .title))
  _ = Text("Hello").scaledFont(Fonts.HarborSans.italic, size: 17)
}

#if canImport(UIKit)
  import UIKit

  nonisolated func useUIKit(traits: UITraitCollection) {
    _ = Fonts.HarborSans.regular.uiFont(size: 17, relativeTo: .headline)
    _ = Fonts.HarborSans.regular.uiFont(size: 17, compatibleWith: traits)
  }

  @MainActor func usePicker(picked: Binding<UIFontDescriptor?>) {
    _ = FontPicker(selection: picked)
    _ = FontPicker(
      configuration: UIFontPickerViewController.Configuration(), onPick: { _ = $0.font(size: 17) })
  }
#elseif canImport(AppKit)
  import AppKit

  nonisolated func useAppKit() -> NSFont { Fonts.HarborSans.regular.nsFont(size: 13) }
#endif
