// Just enough of Apple's signatures to type-check generated code on Linux. Nothing here runs.

@_exported import Foundation

open class UIFontDescriptor: NSObject {
  public struct AttributeName: Hashable {
    public init(rawValue: String) { fatalError() }
  }

  open func addingAttributes(_ attributes: [AttributeName: Any]) -> UIFontDescriptor {
    fatalError()
  }
}

public enum UILegibilityWeight { case unspecified, regular, bold }

open class UITraitCollection: NSObject {
  open class var current: UITraitCollection { fatalError() }
  open var legibilityWeight: UILegibilityWeight { fatalError() }
}

open class UIFont: NSObject {
  public enum TextStyle {
    case largeTitle, title1, title2, title3, headline, subheadline, body, callout, footnote,
      caption1, caption2
  }

  public init?(name fontName: String, size fontSize: CGFloat) { fatalError() }
  public init(descriptor: UIFontDescriptor, size pointSize: CGFloat) { fatalError() }
  open class func systemFont(ofSize fontSize: CGFloat) -> UIFont { fatalError() }
  open var fontDescriptor: UIFontDescriptor { fatalError() }
  open var fontName: String { fatalError() }
}

open class UIFontMetrics: NSObject {
  public init(forTextStyle textStyle: UIFont.TextStyle) { fatalError() }
  open func scaledFont(for font: UIFont) -> UIFont { fatalError() }
  open func scaledFont(for font: UIFont, compatibleWith traitCollection: UITraitCollection?)
    -> UIFont
  { fatalError() }
  open func scaledValue(for value: CGFloat) -> CGFloat { fatalError() }
}

@MainActor open class UIViewController: NSObject {}

@MainActor open class UIFontPickerViewController: UIViewController {
  @MainActor open class Configuration: NSObject {
    open var includeFaces: Bool = false
  }

  public init(configuration: Configuration) { fatalError() }
  open weak var delegate: (any UIFontPickerViewControllerDelegate)?
  open var selectedFontDescriptor: UIFontDescriptor?
}

/// Apple's methods are optional. Here they are required, so that a misspelt one is an error.
@MainActor public protocol UIFontPickerViewControllerDelegate: NSObjectProtocol {
  func fontPickerViewControllerDidCancel(_ viewController: UIFontPickerViewController)
  func fontPickerViewControllerDidPickFont(_ viewController: UIFontPickerViewController)
}
