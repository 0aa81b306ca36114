// Just enough of Apple's signatures to type-check generated code on Linux. Nothing here runs.

@_exported import Foundation

open class NSFontDescriptor: NSObject {
  public enum AttributeName { case variation }

  open func addingAttributes(_ attributes: [AttributeName: Any]) -> NSFontDescriptor {
    fatalError()
  }
}

open class NSFont: NSObject {
  public init?(name fontName: String, size fontSize: CGFloat) { fatalError() }
  public init?(descriptor fontDescriptor: NSFontDescriptor, size fontSize: CGFloat) { fatalError() }
  open class func systemFont(ofSize fontSize: CGFloat) -> NSFont { fatalError() }
  open var fontDescriptor: NSFontDescriptor { fatalError() }
}
