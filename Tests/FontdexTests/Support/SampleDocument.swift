import Foundation

/// A small document of each format. Every family that it names but doesn't draw with is called Unused.
struct SampleDocument: CustomStringConvertible {
  let description: String
  let families: Set<String>
  let bytes: [UInt8]

  static let all: [SampleDocument] = [
    word, slides, workbook, openDocument, openSlides, openSheet, subtitles, drawing,
  ]

  private static let office: String = "http://schemas.openxmlformats.org"
  private static let namespaces: String = """
    xmlns:w="\(office)/wordprocessingml/2006/main" xmlns:a="\(office)/drawingml/2006/main"
    xmlns:p="\(office)/presentationml/2006/main" xmlns:r="\(office)/officeDocument/2006/relationships"
    """
  private static let theme: String = """
    <a:theme \(namespaces)><a:themeElements><a:fontScheme>
    <a:majorFont><a:latin typeface="Major"/></a:majorFont><a:minorFont><a:latin typeface="Minor"/></a:minorFont>
    </a:fontScheme></a:themeElements></a:theme>
    """

  /// Each relation's identifier is its type.
  private static func relations(_ targets: KeyValuePairs<String, String>) -> String {
    let links = targets.map {
      #"<Relationship Id="\#($0)" Type="\#(office)/officeDocument/2006/relationships/\#($0)" Target="\#($1)"/>"#
    }
    return
      #"<Relationships xmlns="\#(office)/package/2006/relationships">\#(links.joined())</Relationships>"#
  }

  private static func zipped(_ parts: KeyValuePairs<String, String>) -> [UInt8] {
    zipArchive(parts.map { ($0, Array($1.utf8)) })
  }

  static let word: SampleDocument = SampleDocument(
    description: "DOCX", families: ["Minor", "Parent", "Direct", "Asian", "Header"],
    bytes: zipped([
      "[Content_Types].xml": "<Types/>",
      "_rels/.rels": relations(["officeDocument": "word/document.xml"]),
      "word/_rels/document.xml.rels": relations([
        "styles": "styles.xml", "theme": "theme.xml", "header": "header.xml",
      ]),
      "word/theme.xml": theme,
      "word/header.xml": """
      <w:hdr \(namespaces)><w:p><w:r><w:rPr><w:rFonts w:ascii="Header"/></w:rPr><w:t>Top</w:t></w:r></w:p></w:hdr>
      """,
      "word/styles.xml": """
      <w:styles \(namespaces)><w:docDefaults><w:rPrDefault><w:rPr>
      <w:rFonts w:asciiTheme="minorHAnsi" w:eastAsia="Unused"/></w:rPr></w:rPrDefault></w:docDefaults>
      <w:style w:type="paragraph" w:styleId="Base"><w:rPr><w:rFonts w:ascii="Parent"/></w:rPr></w:style>
      <w:style w:type="paragraph" w:styleId="Title"><w:basedOn w:val="Base"/></w:style>
      <w:style w:type="paragraph" w:styleId="Spare"><w:rPr><w:rFonts w:ascii="Unused"/></w:rPr></w:style></w:styles>
      """,
      "word/document.xml": """
      <w:document \(namespaces)><w:body>
      <w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>Title</w:t></w:r></w:p>
      <w:p><w:r><w:t>Plain</w:t></w:r>
      <w:r><w:rPr><w:rFonts w:ascii="Direct" w:eastAsia="Asian" w:cs="Unused"/></w:rPr><w:t>A日本</w:t></w:r>
      <w:r><w:rPr><w:rFonts w:ascii="Unused"/><w:vanish/></w:rPr><w:t>Hidden</w:t></w:r>
      <w:r><w:rPr><w:rFonts w:ascii="Unused"/></w:rPr><w:t xml:space="preserve"> </w:t></w:r>
      <w:del><w:r><w:rPr><w:rFonts w:ascii="Unused"/></w:rPr><w:delText>Gone</w:delText></w:r></w:del></w:p>
      <w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr></w:body></w:document>
      """,
    ]))

  static let slides: SampleDocument = SampleDocument(
    description: "PPTX", families: ["Major", "Direct"],
    bytes: zipped([
      "[Content_Types].xml": "<Types/>",
      "_rels/.rels": relations(["officeDocument": "ppt/presentation.xml"]),
      "ppt/_rels/presentation.xml.rels": relations(["slide": "slide.xml"]),
      "ppt/_rels/slide.xml.rels": relations(["slideLayout": "layout.xml"]),
      "ppt/_rels/layout.xml.rels": relations(["slideMaster": "master.xml"]),
      "ppt/_rels/master.xml.rels": relations(["theme": "theme.xml"]),
      "ppt/theme.xml": theme,
      "ppt/presentation.xml": """
      <p:presentation \(namespaces)><p:sldIdLst><p:sldId id="256" r:id="slide"/></p:sldIdLst></p:presentation>
      """,
      "ppt/layout.xml": "<p:sldLayout \(namespaces)><p:cSld><p:spTree/></p:cSld></p:sldLayout>",
      "ppt/master.xml": """
      <p:sldMaster \(namespaces)><p:cSld><p:spTree/></p:cSld><p:txStyles>
      <p:titleStyle><a:lvl1pPr><a:defRPr><a:latin typeface="+mj-lt"/></a:defRPr></a:lvl1pPr></p:titleStyle>
      <p:bodyStyle><a:lvl1pPr><a:defRPr><a:latin typeface="Unused"/></a:defRPr></a:lvl1pPr></p:bodyStyle>
      </p:txStyles></p:sldMaster>
      """,
      "ppt/slide.xml": """
      <p:sld \(namespaces)><p:cSld><p:spTree><p:sp><p:nvSpPr><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>
      <p:txBody><a:p><a:r><a:t>Title</a:t></a:r><a:r><a:rPr><a:latin typeface="Direct"/></a:rPr><a:t>More</a:t></a:r></a:p>
      </p:txBody></p:sp></p:spTree></p:cSld></p:sld>
      """,
    ]))

  static let workbook: SampleDocument = SampleDocument(
    description: "XLSX", families: ["Cell", "Rich"],
    bytes: zipped([
      "[Content_Types].xml": "<Types/>",
      "_rels/.rels": relations(["officeDocument": "xl/workbook.xml"]),
      "xl/_rels/workbook.xml.rels": relations([
        "worksheet": "sheet.xml", "styles": "styles.xml", "sharedStrings": "strings.xml",
      ]),
      "xl/workbook.xml": """
      <workbook xmlns="\(office)/spreadsheetml/2006/main" \(namespaces)>
      <sheets><sheet name="One" r:id="worksheet"/></sheets></workbook>
      """,
      "xl/styles.xml": """
      <styleSheet xmlns="\(office)/spreadsheetml/2006/main">
      <fonts><font><name val="Unused"/></font><font><name val="Cell"/></font></fonts>
      <cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>
      """,
      "xl/strings.xml": """
      <sst xmlns="\(office)/spreadsheetml/2006/main"><si><r><rPr><rFont val="Rich"/></rPr><t>Text</t></r></si></sst>
      """,
      "xl/sheet.xml": """
      <worksheet xmlns="\(office)/spreadsheetml/2006/main"><sheetData><row>
      <c s="1"><v>12</v></c><c t="s"><v>0</v></c><c s="0"/></row></sheetData></worksheet>
      """,
    ]))

  static func word(body: String, styles: String = "") -> [UInt8] {
    zipped([
      "[Content_Types].xml": "<Types/>",
      "_rels/.rels": relations(["officeDocument": "word/document.xml"]),
      "word/_rels/document.xml.rels": relations(["styles": "styles.xml"]),
      "word/styles.xml": "<w:styles \(namespaces)>\(styles)</w:styles>",
      "word/document.xml": "<w:document \(namespaces)><w:body>\(body)</w:body></w:document>",
    ])
  }

  static func workbook(rows: String?, numberFormat: String = "0") -> [UInt8] {
    let namespace = #"xmlns="\#(office)/spreadsheetml/2006/main""#
    return zipped([
      "[Content_Types].xml": "<Types/>",
      "_rels/.rels": relations(["officeDocument": "xl/workbook.xml"]),
      "xl/_rels/workbook.xml.rels": relations(["worksheet": "sheet.xml", "styles": "styles.xml"]),
      "xl/workbook.xml":
        #"<workbook \#(namespace) \#(namespaces)><sheets><sheet name="One" r:id="worksheet"/></sheets></workbook>"#,
      "xl/styles.xml": """
      <styleSheet \(namespace)><numFmts><numFmt numFmtId="164" formatCode="\(numberFormat)"/></numFmts>
      <fonts><font><name val="Reed"/></font></fonts><cellXfs><xf fontId="0" numFmtId="164"/></cellXfs></styleSheet>
      """,
      rows == nil ? "xl/other.xml" : "xl/sheet.xml":
        "<worksheet \(namespace)><sheetData>\(rows ?? "")</sheetData></worksheet>",
    ])
  }

  /// A DOCX whose only font lies inside it, masked as Word masks it.
  static func word(embedding font: [UInt8], as family: String) -> [UInt8] {
    // The mask is the key's bytes from last to first.
    let mask = Array((UInt8(1)...16).reversed())
    let masked = font.enumerated().map { $0 < 32 ? $1 ^ mask[$0 % 16] : $1 }
    let parts = [
      "[Content_Types].xml": "<Types/>",
      "_rels/.rels": relations(["officeDocument": "word/document.xml"]),
      "word/_rels/document.xml.rels": relations(["fontTable": "fontTable.xml"]),
      "word/_rels/fontTable.xml.rels": relations(["font": "font1.odttf"]),
      "word/fontTable.xml": """
      <w:fonts \(namespaces)><w:font w:name="\(family)">
      <w:embedRegular r:id="font" w:fontKey="{01020304-0506-0708-090A-0B0C0D0E0F10}"/></w:font></w:fonts>
      """,
      "word/document.xml": """
      <w:document \(namespaces)><w:body><w:p><w:r><w:rPr><w:rFonts w:ascii="\(family)"/></w:rPr>
      <w:t>Hi</w:t></w:r></w:p></w:body></w:document>
      """,
    ]
    return zipArchive(parts.map { ($0, Array($1.utf8)) } + [("word/font1.odttf", masked)])
  }

  /// - Parameter styles: Each style's name, its kind and its font.
  private static func openDocument(
    _ description: String, of kind: String, families: Set<String>,
    styles: [(String, String, String)], body: String
  ) -> SampleDocument {
    let namespaces = [
      "office": "office", "style": "style", "text": "text", "table": "table", "draw": "drawing",
      "presentation": "presentation",
    ]
    .map { #"xmlns:\#($0)="urn:oasis:names:tc:opendocument:xmlns:\#($1):1.0""# }.sorted().joined(
      separator: " ")
    let definitions = styles.map { name, family, font in
      #"<style:style style:name="\#(name)" style:family="\#(family)"><style:text-properties style:font-name="\#(font)"/></style:style>"#
    }
    return SampleDocument(
      description: description, families: families,
      bytes: zipped([
        "mimetype": "application/vnd.oasis.opendocument.\(kind)",
        "styles.xml": """
        <office:document-styles \(namespaces)><office:styles>\(definitions.joined())</office:styles></office:document-styles>
        """,
        "content.xml": """
        <office:document-content \(namespaces)><office:body><office:\(kind)>\(body)</office:\(kind)></office:body></office:document-content>
        """,
      ]))
  }

  static let openDocument: SampleDocument = openDocument(
    "ODT", of: "text", families: ["Usual", "Span"],
    styles: [
      ("Standard", "paragraph", "Usual"), ("Strong", "text", "Span"), ("Spare", "text", "Unused"),
    ],
    body: """
      <text:p>Plain <text:span text:style-name="Strong">loud</text:span><text:span text:style-name="Spare"> </text:span></text:p>
      """)

  static let openSlides: SampleDocument = openDocument(
    "ODP", of: "presentation", families: ["Title", "Shape"],
    styles: [
      ("Head", "presentation", "Title"), ("Box", "graphic", "Shape"),
      ("Aside", "graphic", "Unused"),
    ],
    body: """
      <draw:page><draw:frame presentation:style-name="Head"><draw:text-box><text:p>Top</text:p></draw:text-box></draw:frame>
      <draw:custom-shape draw:style-name="Box"><text:p>Inside</text:p></draw:custom-shape>
      <presentation:notes><draw:frame draw:style-name="Aside"><draw:text-box><text:p>Say</text:p></draw:text-box></draw:frame>
      </presentation:notes></draw:page>
      """)

  static let openSheet: SampleDocument = openDocument(
    "ODS", of: "spreadsheet", families: ["Column", "Cell"],
    styles: [
      ("Wide", "table-cell", "Column"), ("Own", "table-cell", "Cell"),
      ("Spare", "table-cell", "Unused"),
    ],
    body: """
      <table:table><table:table-column table:default-cell-style-name="Wide"/>
      <table:table-column table:visibility="collapse" table:default-cell-style-name="Spare"/><table:table-column/>
      <table:table-row><table:table-cell><text:p>One</text:p></table:table-cell>
      <table:table-cell><text:p>Hidden</text:p></table:table-cell>
      <table:table-cell table:style-name="Own"><text:p>Two</text:p></table:table-cell>
      <table:table-cell table:style-name="Spare"/></table:table-row></table:table>
      """)

  static let subtitles: SampleDocument = SampleDocument(
    description: "ASS", families: ["Speech", "Sign"],
    bytes: Array(
      #"""
      [Script Info]
      ScriptType: v4.00+

      [V4+ Styles]
      Format: Name, Fontname, Bold, Italic
      Style: Default,Speech,0,0
      Style: Spare,Unused,0,0

      [Events]
      Format: Layer, Style, Text
      Dialogue: 0,Default,Hello, {\t(0,9,\fnSign)\b1}there{\fnUnused\p1}m 0 0 l 9 9
      Comment: 0,Spare,Nothing
      """#.utf8))

  static let drawing: SampleDocument = SampleDocument(
    description: "SVG", families: ["Group", "Rule", "Custom", "Urgent"],
    bytes: Array(
      """
      <svg xmlns="http://www.w3.org/2000/svg"><style>.note { font: italic 9px "Rule", serif }
      :root { --face: Custom } .own { font-family: var(--face), Unused } .loud { font-family: Urgent !important }</style>
      <text class="own">Four</text><text class="loud" style="font-family: Unused">Five</text>
      <g font-family="Group"><text>One <tspan class="note">two</tspan></text></g>
      <text font-family="Unused" display="none">Three</text></svg>
      """.utf8))
}
