import SwiftUI
import UIKit

struct ContentView {
  // The file is brand.ttf, but Font.custom("brand", size: 28) would give the system font.
  let title: Font = .custom("HarborSans-Regular", size: 28, relativeTo: .title)
  let heading: Font = Font.custom("HarborSans-Bold", size: 20)
  let quote: Font = Font.custom(
    "HarborSans-Italic",
    size: 17)
  let caption: Font = .custom("Harbor Sans", size: 12)
  let price: Font = .custom("Tide-Regular", fixedSize: 17)
  let code: UIFont? = UIFont(name: "LedgerMono-Regular", size: 13)
  let legal: UIFont? = UIFont(name: "Georgia", size: 11)
}
