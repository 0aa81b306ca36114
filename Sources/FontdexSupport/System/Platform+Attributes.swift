import Foundation

#if canImport(Darwin)
  extension Platform {
    /// Gives a new file the ACL and the extended attributes of an old one. Returns whether it could.
    static func copyAttributes(from old: OpenFile, to new: OpenFile) -> Bool {
      let flags = copyfile_flags_t(COPYFILE_ACL | COPYFILE_XATTR)
      return fcopyfile(old.descriptor, new.descriptor, nil, flags) == 0
    }
  }
#else
  // Swift's Glibc module leaves out <sys/xattr.h>. These take only integers and pointers, which
  // Swift passes as C does.
  @_silgen_name("flistxattr")
  private func flistxattr(_ file: Int32, _ names: UnsafeMutableRawPointer, _ size: Int) -> Int
  @_silgen_name("fgetxattr")
  private func fgetxattr(
    _ file: Int32, _ name: UnsafeRawPointer, _ value: UnsafeMutableRawPointer, _ size: Int
  ) -> Int
  @_silgen_name("fsetxattr")
  private func fsetxattr(
    _ file: Int32, _ name: UnsafeRawPointer, _ value: UnsafeRawPointer, _ size: Int, _ flags: Int32
  ) -> Int32
  @_silgen_name("fremovexattr")
  private func fremovexattr(_ file: Int32, _ name: UnsafeRawPointer) -> Int32

  extension Platform {
    /// Gives a new file the ACL and the extended attributes of an old one. Returns whether it could.
    static func copyAttributes(from old: OpenFile, to new: OpenFile) -> Bool {
      let wanted = attributes(of: old)
      let present = attributes(of: new)
      // The new file may have inherited an ACL from its folder.
      let results =
        present.keys.filter { wanted[$0] == nil }.map { fremovexattr(new.descriptor, $0) }
        + wanted.filter { present[$0] != $1 }.map { fsetxattr(new.descriptor, $0, $1, $1.count, 0) }
      return results.allSatisfy { $0 == 0 }
    }

    /// The values by their names, each with its closing NUL. An ACL is one of them.
    package static func attributes(of file: OpenFile) -> [[UInt8]: [UInt8]] {
      let sizeLimit = 1 << 16
      func read(_ call: (UnsafeMutableRawPointer) -> Int) -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: sizeLimit) { buffer, count in
          count = max(buffer.baseAddress.map { call($0) } ?? 0, 0)
        }
      }
      var attributes: [[UInt8]: [UInt8]] = [:]
      for text in read({ flistxattr(file.descriptor, $0, sizeLimit) }).split(separator: 0) {
        let name = Array(text) + [0]
        attributes[name] = read { fgetxattr(file.descriptor, name, $0, sizeLimit) }
      }
      return attributes
    }
  }
#endif
