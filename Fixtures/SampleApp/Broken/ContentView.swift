import SwiftUI
import UIKit

struct ContentView {
  let title: Font = .custom("brand", size: 28, relativeTo: .title)
  let heading: Font = Font.custom("HarborSans-Blod", size: 20)
  let quote: Font = Font.custom(
    "HarborSans-Italic",
    size: 17)
  let caption: Font = .custom("HarborSans-Light", size: 12)
  let price: Font = .custom("Tide-Regular_Bold", fixedSize: 17)
  let code: UIFont? = UIFont(name: "LedgerMono-Regular", size: 13)
  let legal: UIFont? = UIFont(name: "Marlowe-Book", size: 11)
}
