import FontdexSupport

/// An XML document's elements, with namespaces. It holds only offsets, and never loads an entity.
package final class XMLTree {
  package struct Failure: Error {
    package let reason: String
  }

  fileprivate struct Node {
    let name: Int32
    let firstAttribute: Int32
    /// The bytes of the whole element, and those between its tags.
    let start: Int32
    let contentStart: Int32
    var contentEnd: Int32
    var end: Int32
    /// The position after its last descendant.
    var next: Int32
  }

  private static var depthLimit: Int { 200 }
  /// Of its elements and attributes together. The tree then takes under 500 MB while it grows.
  private static var sizeLimit: Int { 1 << 23 }

  fileprivate let tags: XMLTags
  fileprivate private(set) var nodes: [Node] = []
  fileprivate private(set) var attributes: [(name: Int32, start: Int32, end: Int32)] = []
  fileprivate private(set) var names: [String] = []
  private let usualPrefix: (String) -> String?
  /// For each prefix that is in force, the usual prefixes of its namespaces, the innermost last.
  private var bindings: [String: [String]] = [:]
  private var numbers: [String: Int32] = [:]
  /// By the hash of a name as it is written. It is emptied whenever a prefix changes its meaning.
  private var knownNames: [UInt64: Int32] = [:]

  package var root: MarkupElement { MarkupElement(tree: self, index: 0) }

  /// - Parameters:
  ///   - bytes: The document, in UTF-8 and below 2 GB.
  ///   - usualPrefix: Gives a namespace's prefix as the caller spells it, whatever the document's own is.
  /// - Throws: If its tags don't nest, or nest too deeply.
  package init(_ bytes: [UInt8], usualPrefix: @escaping (_ namespace: String) -> String?)
    throws(Failure)
  {
    tags = XMLTags(bytes)
    self.usualPrefix = usualPrefix
    var scanner = tags
    var open: [(node: Int, prefixes: [String])] = []
    while let range = scanner.nextRange() {
      let isClosing = bytes[range.lowerBound + 1] == UInt8(ascii: "/")
      if !isClosing { open.append((nodes.count, addElement(at: range))) }
      guard open.count <= Self.depthLimit else {
        throw Failure(reason: "its elements nest more than \(Self.depthLimit) deep")
      }
      guard nodes.count + attributes.count < Self.sizeLimit else {
        throw Failure(
          reason:
            "over the limit: it has more than \(Self.sizeLimit >> 20) million elements and attributes"
        )
      }
      guard isClosing || bytes[range.upperBound - 2] == UInt8(ascii: "/") else { continue }
      guard let (node, prefixes) = open.popLast() else { break }
      if isClosing { nodes[node].contentEnd = Int32(range.lowerBound) }
      nodes[node].end = Int32(range.upperBound)
      nodes[node].next = Int32(nodes.count)
      for prefix in prefixes {
        let ended = bindings[prefix]?.popLast()
        if bindings[prefix]?.last ?? prefix != ended { knownNames = [:] }
      }
      if open.isEmpty { return }
    }
    throw Failure(
      reason: nodes.isEmpty
        ? "it isn't XML" : "its XML is cut short, or has a tag that isn't closed")
  }

  /// Returns the prefixes that the element declares.
  private func addElement(at range: Range<Int>) -> [String] {
    var prefixes: [String] = []
    tags.forEachAttribute(in: range) { name, value in
      guard tags.bytes[name.lowerBound] == UInt8(ascii: "x"),
        tags.bytes[name].starts(with: "xmlns".utf8)
      else { return }
      let prefix = String(decoding: tags.bytes[name].dropFirst(6), as: UTF8.self)
      let usual = usualPrefix(tags.text(in: value)) ?? (prefix.isEmpty ? "" : "other")
      if bindings[prefix]?.last ?? prefix != usual { knownNames = [:] }
      bindings[prefix, default: []].append(usual)
      prefixes.append(prefix)
    }
    let end = Int32(range.upperBound)
    nodes.append(
      Node(
        name: number(ofNameAt: tags.nameRange(from: range.lowerBound + 1), isAttribute: false),
        firstAttribute: Int32(attributes.count),
        start: Int32(range.lowerBound), contentStart: end, contentEnd: end, end: end, next: 0))
    tags.forEachAttribute(in: range) { name, value in
      attributes.append(
        (
          number(ofNameAt: name, isAttribute: true), Int32(value.lowerBound),
          Int32(value.upperBound)
        ))
    }
    return prefixes
  }

  private func number(ofNameAt range: Range<Int>, isAttribute: Bool) -> Int32 {
    let key = ContentHash.of(tags.bytes[range], seed: isAttribute ? 1 : 0)
    if let known = knownNames[key] { return known }
    let parts = String(decoding: tags.bytes[range], as: UTF8.self).split(
      separator: ":", maxSplits: 1
    ).map(String.init)
    let written = parts.count == 2 ? parts[0] : ""
    // An attribute without a prefix is in no namespace.
    let prefix = written.isEmpty && isAttribute ? "" : bindings[written]?.last ?? written
    let name = (prefix.isEmpty ? "" : prefix + ":") + (parts.last ?? "")
    let number = numbers[name] ?? Int32(names.count)
    if number == names.count { names.append(name) }
    (numbers[name], knownNames[key]) = (number, number)
    return number
  }
}

/// One element of an `XMLTree`. Its name and those of its attributes have the usual prefixes.
package struct MarkupElement {
  package struct Children: Sequence, IteratorProtocol {
    fileprivate let tree: XMLTree
    fileprivate var index: Int32
    fileprivate let end: Int32

    package mutating func next() -> MarkupElement? {
      guard index < end else { return nil }
      defer { index = tree.nodes[Int(index)].next }
      return MarkupElement(tree: tree, index: Int(index))
    }
  }

  fileprivate let tree: XMLTree
  fileprivate let index: Int

  private var node: XMLTree.Node { tree.nodes[index] }

  package var name: String { tree.names[Int(node.name)] }
  package var hasChildren: Bool { node.next > index + 1 }
  package var children: Children { Children(tree: tree, index: Int32(index + 1), end: node.next) }

  /// The text before its first child, which for most elements is all that they hold.
  package var text: String {
    let end = node.next > index + 1 ? tree.nodes[index + 1].start : node.contentEnd
    return tree.tags.content(in: Int(node.contentStart)..<Int(end))
  }

  package subscript(attribute: String) -> String? {
    let end =
      index + 1 < tree.nodes.count
      ? Int(tree.nodes[index + 1].firstAttribute) : tree.attributes.count
    for position in Int(node.firstAttribute)..<end
    where tree.names[Int(tree.attributes[position].name)] == attribute {
      return tree.tags.text(
        in: Int(tree.attributes[position].start)..<Int(tree.attributes[position].end))
    }
    return nil
  }

  package func child(_ name: String) -> MarkupElement? { children.first { $0.name == name } }

  package func children(_ name: String) -> [MarkupElement] { children.filter { $0.name == name } }

  package func descendants(_ name: String) -> [MarkupElement] {
    guard let number = tree.names.firstIndex(of: name) else { return [] }
    return (index + 1..<Int(node.next)).filter { tree.nodes[$0].name == number }.map {
      MarkupElement(tree: tree, index: $0)
    }
  }

  /// Whether it, or any element below it, has one of some names.
  package func holds(anyOf names: [String]) -> Bool {
    (index..<Int(node.next)).contains { names.contains(tree.names[Int(tree.nodes[$0].name)]) }
  }

  /// Gives its texts and its children in their order.
  package func forEachPart(text: (String) throws -> Void, child: (MarkupElement) throws -> Void)
    rethrows
  {
    var start = Int(node.contentStart)
    for element in children {
      if start < element.node.start {
        try text(tree.tags.content(in: start..<Int(element.node.start)))
      }
      try child(element)
      start = Int(element.node.end)
    }
    if start < node.contentEnd { try text(tree.tags.content(in: start..<Int(node.contentEnd))) }
  }
}
