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
