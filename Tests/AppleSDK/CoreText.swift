// Just enough of Apple's signatures to type-check generated code on Linux. Nothing here runs.

// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import Foundation

public typealias CFURL = URL
public typealias CFIndex = Int

public final class CFError {}

public enum CTFontManagerScope: UInt32 { case none, process, persistent }

public enum CTFontManagerError: CFIndex { case alreadyRegistered = 105 }

public func CFErrorGetCode(_ err: CFError?) -> CFIndex { fatalError() }

public func CTFontManagerRegisterFontsForURL(
  _ fontURL: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool { fatalError() }

public typealias CFString = String
public typealias CFDictionary = [AnyHashable: Any]

public final class CTFont {}

public final class CTFontDescriptor {}

public struct CGAffineTransform {}

public var kCTFontNameAttribute: CFString { fatalError() }
public var kCTFontVariationAttribute: CFString { fatalError() }

public func CTFontDescriptorCreateWithAttributes(_ attributes: CFDictionary) -> CTFontDescriptor {
  fatalError()
}

public func CTFontCreateWithFontDescriptor(
  _ descriptor: CTFontDescriptor, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?
) -> CTFont { fatalError() }
