// Just enough of Apple's signatures to type-check generated code on Linux. Nothing here runs.

import CoreText
@_exported import Foundation

public struct Font: Hashable, Sendable {
  public enum TextStyle: Sendable {
    case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption,
      caption2
  }

  public enum Weight: Sendable {
    case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  public init(_ font: CTFont) { fatalError() }
  public static func custom(_ name: String, size: CGFloat) -> Font { fatalError() }
  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle) -> Font
  { fatalError() }
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font { fatalError() }
}

@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  var body: Body { get }
}

extension Never: View {
  public var body: Never { fatalError() }
}

public struct Text: View {
  public init(_ content: String) { fatalError() }
  public var body: Never { fatalError() }
}

@MainActor @preconcurrency public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = Text
  func body(content: Content) -> Body
}

extension View {
  public func font(_ font: Font?) -> some View { self }
  public func modifier(_ modifier: some ViewModifier) -> some View { self }
}

public enum ContentSizeCategory { case large }

public enum LegibilityWeight { case regular, bold }

public struct PresentationMode {
  public mutating func dismiss() {}
}

public struct EnvironmentValues {
  public var sizeCategory: ContentSizeCategory
  public var legibilityWeight: LegibilityWeight?
  public var presentationMode: Binding<PresentationMode> { fatalError() }
}

@propertyWrapper public struct Environment<Value> {
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { fatalError() }
  public var wrappedValue: Value { fatalError() }
}

@propertyWrapper public struct Binding<Value> {
  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) { fatalError() }
  public var wrappedValue: Value {
    get { fatalError() }
    nonmutating set { fatalError() }
  }
}

#if canImport(UIKit)
  import UIKit

  @MainActor @preconcurrency public protocol UIViewControllerRepresentable: View
  where Body == Never {
    associatedtype UIViewControllerType: UIViewController
    associatedtype Coordinator = Void
    typealias Context = UIViewControllerRepresentableContext<Self>

    func makeUIViewController(context: Context) -> UIViewControllerType
    func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
    func makeCoordinator() -> Coordinator
  }

  extension UIViewControllerRepresentable {
    public var body: Never { fatalError() }
  }

  @MainActor
  public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
    public let coordinator: Representable.Coordinator
  }
#endif
