/// The fonts that Windows, Office, Apple's systems, Android and PDF readers ship.
///
/// The names are those of Microsoft's font list (https://learn.microsoft.com/typography/font-list/), Apple's
/// (https://developer.apple.com/fonts/system-fonts/) and Android's `fonts.xml`. The pairs of equal widths are those of
/// fontconfig's `30-metric-aliases.conf`, less the ones that measured otherwise; docs/matching.md says which were
/// measured. The categories and the loose substitutes are model-labelled.
enum KnownFontData {
  /// Each line has five fields:
  ///
  /// 1. A font's names, and those of the clones that have its design and its widths.
  /// 2. Its category, and its weight if that isn't regular.
  /// 3. The language that it is made for.
  /// 4. Another design that has the same widths.
  /// 5. Fonts that only look like it.
  static let table: StaticString = """
    Arial,Liberation Sans,Arimo,Albany,Albany AMT|sans||Helvetica|
    Helvetica,Nimbus Sans,Nimbus Sans L,TeX Gyre Heros,Helvetica LT Std|sans||Arial|
    Arial Narrow,Liberation Sans Narrow|sans||Helvetica Narrow|
    Helvetica Narrow,Nimbus Sans Narrow,TeX Gyre Heros Cn|sans||Arial Narrow|
    Times New Roman,Liberation Serif,Tinos,Thorndale,Thorndale AMT|serif||Times|
    Times,Nimbus Roman,Nimbus Roman No9 L,TeX Gyre Termes|serif||Times New Roman|
    Courier New,Liberation Mono,Cousine,Cumberland,Cumberland AMT|mono||Courier|
    Courier,Nimbus Mono PS,Nimbus Mono L,TeX Gyre Cursor|mono||Courier New|
    Calibri,Carlito|sans|||Lato
    Cambria,Caladea|serif|||
    Georgia,Gelasio|serif|||
    Palatino,Palatino Linotype,P052,URW Palladio L,Book Antiqua|serif|||TeX Gyre Pagella
    ITC Avant Garde Gothic,AvantGarde,URW Gothic,URW Gothic L|sans|||TeX Gyre Adventor,Century Gothic
    ITC Bookman,Bookman,URW Bookman,URW Bookman L,TeX Gyre Bonum|serif|||Bookman Old Style
    New Century Schoolbook,NewCenturySchlbk,C059,Century Schoolbook L,TeX Gyre Schola,Century Schoolbook|serif|||
    ITC Zapf Chancery,Zapf Chancery,Z003,URW Chancery L,TeX Gyre Chorus|hand|||
    Symbol,Standard Symbols PS,Standard Symbols L,SymbolNeu|symbol|||OpenSymbol
    ITC Zapf Dingbats,Zapf Dingbats,D050000L,Dingbats|symbol|||
    Wingdings|symbol|||OpenSymbol
    Wingdings 2|symbol|||
    Wingdings 3|symbol|||
    Webdings|symbol|||
    Century Gothic|sans|||ITC Avant Garde Gothic,TeX Gyre Adventor
    Bookman Old Style|serif|||ITC Bookman
    Segoe UI,Segoe UI Variable|sans|||Selawik
    Comic Sans MS|hand|||Comic Relief,Comic Neue
    Helvetica Neue|sans|||Helvetica,Arial
    Microsoft Sans Serif,MS Sans Serif|sans|||Arial,Helvetica
    Arial Unicode MS|sans|||Arial
    Arial Nova|sans|||Arial
    Arial Black|sans Black|||Archivo Black
    Verdana,Verdana Pro|sans|||DejaVu Sans
    Menlo|mono|||DejaVu Sans Mono
    Garamond|serif|||EB Garamond
    Baskerville,Baskerville Old Face|serif|||Libre Baskerville,Baskervville
    Bodoni MT,Bodoni 72|serif|||Libre Bodoni,Bodoni Moda
    Big Caslon|serif|||Libre Caslon Text
    Charter|serif|||XCharter,Charis SIL
    Century|serif|||New Century Schoolbook
    Gill Sans,Gill Sans MT,Gill Sans Nova|sans|||Gillius ADF
    Franklin Gothic|sans|||Libre Franklin
    Futura|sans|||Jost
    Impact|sans Black|||Anton,Oswald
    Monotype Corsiva|hand|||ITC Zapf Chancery
    Cambria Math|serif|||STIX Two Math,Latin Modern Math
    Droid Sans|sans|||Noto Sans,Open Sans
    Droid Serif|serif|||Noto Serif
    Droid Sans Mono|mono|||Noto Sans Mono
    MS Gothic,ＭＳ ゴシック|sans|ja||IPAGothic
    MS PGothic,ＭＳ Ｐゴシック|sans|ja||IPAPGothic
    MS Mincho,ＭＳ 明朝|serif|ja||IPAMincho
    MS PMincho,ＭＳ Ｐ明朝|serif|ja||IPAPMincho
    Yu Gothic,游ゴシック,游ゴシック体|sans|ja||
    Yu Mincho,游明朝,游明朝体|serif|ja||
    Meiryo,メイリオ|sans|ja||
    Hiragino Sans,ヒラギノ角ゴシック|sans|ja||
    Hiragino Kaku Gothic ProN,Hiragino Kaku Gothic Pro,HiraKakuProN,HiraKakuPro,ヒラギノ角ゴ ProN,ヒラギノ角ゴ Pro|sans|ja||
    Hiragino Mincho ProN,Hiragino Mincho Pro,HiraMinProN,HiraMinPro,ヒラギノ明朝 ProN,ヒラギノ明朝 Pro|serif|ja||
    SimSun,宋体|serif|zh||
    NSimSun,新宋体|serif|zh||
    SimHei,黑体|sans|zh||
    Microsoft YaHei,微软雅黑|sans|zh||
    DengXian,等线|sans|zh||
    FangSong,仿宋|serif|zh||FandolFang
    KaiTi,楷体|serif|zh||AR PL UKai CN
    PingFang SC,苹方-简|sans|zh||
    PingFang TC,蘋方-繁|sans|zh-Hant||
    PingFang HK,蘋方-港|sans|zh-HK||
    Microsoft JhengHei,微軟正黑體|sans|zh-Hant||
    MingLiU,細明體|serif|zh-Hant||
    PMingLiU,新細明體|serif|zh-Hant||
    DFKai-SB,標楷體|serif|zh-Hant||AR PL UKai TW
    Malgun Gothic,맑은 고딕|sans|ko||
    Gulim,굴림|sans|ko||
    Dotum,돋움|sans|ko||
    Batang,바탕|serif|ko||
    Gungsuh,궁서|serif|ko||
    Aptos|sans|||
    Aptos Display|sans|||
    Aptos Narrow|sans|||
    Bahnschrift|sans|||
    Berlin Sans FB|sans|||
    Bierstadt|sans|||
    Candara|sans|||
    Corbel|sans|||
    Eras ITC|sans|||
    Grandview|sans|||
    Haettenschweiler|sans|||
    Lucida Grande|sans|||
    Lucida Sans|sans|||
    Lucida Sans Unicode|sans|||
    Seaford|sans|||
    Skeena|sans|||
    Tahoma|sans|||
    Tenorite|sans|||
    Trebuchet MS|sans|||
    Tw Cen MT|sans|||
    Agency FB|sans|||
    Arial Rounded MT Bold|sans|||
    Avenir|sans|||
    Avenir Next|sans|||
    DIN Alternate|sans|||
    DIN Condensed|sans|||
    Geneva|sans|||
    Optima|sans|||
    Skia|sans|||
    SF Pro|sans|||
    SF Pro Text|sans|||
    SF Pro Display|sans|||
    SF Compact|sans|||
    Roboto|sans|||
    Carrois Gothic SC|sans|||
    Bell MT|serif|||
    Calisto MT|serif|||
    Californian FB|serif|||
    Centaur|serif|||
    Constantia|serif|||
    Cooper Black|serif Black|||
    Elephant|serif|||
    Goudy Old Style|serif|||
    High Tower Text|serif|||
    Lucida Bright|serif|||
    Lucida Fax|serif|||
    Perpetua|serif|||
    Rockwell|serif|||
    Sitka|serif|||
    Sitka Text|serif|||
    Sylfaen|serif|||
    American Typewriter|serif|||
    Athelas|serif|||
    Cochin|serif|||
    Didot|serif|||
    Hoefler Text|serif|||
    Iowan Old Style|serif|||
    Marion|serif|||
    New York|serif|||
    Superclarendon|serif|||
    Consolas|mono|||
    Cascadia Code|mono|||
    Cascadia Mono|mono|||
    Lucida Console|mono|||
    Lucida Sans Typewriter|mono|||
    OCR A Extended|mono|||
    Aptos Mono|mono|||
    Fixedsys|mono|||
    Andale Mono|mono|||
    Monaco|mono|||
    SF Mono|mono|||
    Cutive Mono|mono|||
    Bradley Hand|hand|||
    Brush Script MT|hand|||
    Freestyle Script|hand|||
    Gabriola|hand|||
    Ink Free|hand|||
    Kristen ITC|hand|||
    Lucida Handwriting|hand|||
    Mistral|hand|||
    Pristina|hand|||
    Segoe Print|hand|||
    Segoe Script|hand|||
    Vivaldi|hand|||
    Apple Chancery|hand|||
    Chalkboard|hand|||
    Chalkduster|hand|||
    Marker Felt|hand|||
    Noteworthy|hand|||
    Savoye LET|hand|||
    SignPainter|hand|||
    Snell Roundhand|hand|||
    Zapfino|hand|||
    Coming Soon|hand|||
    MS UI Gothic|sans|ja||
    Yu Gothic UI|sans|ja||
    Meiryo UI|sans|ja||
    BIZ UDGothic|sans|ja||
    BIZ UDPGothic|sans|ja||
    Hiragino Maru Gothic ProN|sans|ja||
    Osaka|sans|ja||
    HeiseiKakuGo|sans|ja||
    KozGoPr6N|sans|ja||
    KozGoPro|sans|ja||
    BIZ UDMincho|serif|ja||
    BIZ UDPMincho|serif|ja||
    HeiseiMin|serif|ja||
    KozMinPr6N|serif|ja||
    KozMinPro|serif|ja||
    Microsoft YaHei UI|sans|zh||
    Heiti SC|sans|zh||
    STHeiti|sans|zh||
    STXihei|sans|zh||
    Hiragino Sans GB|sans|zh||
    YouYuan|sans|zh||
    AdobeHeitiStd|sans|zh||
    Songti SC|serif|zh||
    Kaiti SC|serif|zh||
    STSong|serif|zh||
    STZhongsong|serif|zh||
    STKaiti|serif|zh||
    STFangsong|serif|zh||
    AdobeSongStd|serif|zh||
    Microsoft JhengHei UI|sans|zh-Hant||
    Heiti TC|sans|zh-Hant||
    LiHei Pro|sans|zh-Hant||
    Songti TC|serif|zh-Hant||
    Kaiti TC|serif|zh-Hant||
    LiSong Pro|serif|zh-Hant||
    BiauKai|serif|zh-Hant||
    MSung|serif|zh-Hant||
    AdobeMingStd|serif|zh-Hant||
    MingLiU_HKSCS|serif|zh-HK||
    Apple SD Gothic Neo|sans|ko||
    AppleGothic|sans|ko||
    GulimChe|sans|ko||
    DotumChe|sans|ko||
    HYGoThic|sans|ko||
    AppleMyungjo|serif|ko||
    BatangChe|serif|ko||
    GungsuhChe|serif|ko||
    HYSMyeongJo|serif|ko||
    Geeza Pro|sans|ar||
    Dubai|sans|ar||
    SF Arabic|sans|ar||
    Traditional Arabic|serif|ar||
    Simplified Arabic|serif|ar||
    Arabic Typesetting|serif|ar||
    Sakkal Majalla|serif|ar||
    Al Bayan|serif|ar||
    Baghdad|serif|ar||
    Urdu Typesetting|serif|ur||
    Arial Hebrew|sans|he||
    Gisha|sans|he||
    Miriam|sans|he||
    Aharoni|sans|he||
    David|serif|he||
    FrankRuehl|serif|he||
    Narkisim|serif|he||
    New Peninim MT|serif|he||
    Leelawadee|sans|th||
    Leelawadee UI|sans|th||
    Cordia New|sans|th||
    Browallia New|sans|th||
    Thonburi|sans|th||
    Angsana New|serif|th||
    Mangal|sans|hi||
    Nirmala UI|sans|hi||
    Kohinoor Devanagari|sans|hi||
    Aparajita|serif|hi||
    Kokila|serif|hi||
    """

  /// What a part of any other name says: its category and its language. The first that is found counts.
  static let nameParts: [(part: String, category: String, language: String)] = [
    ("ゴシック", "sans", "ja"), ("角ゴ", "sans", "ja"), ("丸ゴ", "sans", "ja"), ("明朝", "serif", "ja"),
    ("mincho", "serif", "ja"),
    ("黑體", "sans", "zh-Hant"), ("體", "serif", "zh-Hant"), ("黑", "sans", "zh"), ("宋", "serif", "zh"),
    ("楷", "serif", "zh"),
    ("고딕", "sans", "ko"), ("명조", "serif", "ko"), ("myeongjo", "serif", "ko"),
    ("myungjo", "serif", "ko"),
    ("batang", "serif", "ko"), ("dotum", "sans", "ko"), ("gulim", "sans", "ko"),
    ("nastal", "serif", "ur"),
    ("console", "mono", ""), ("courier", "mono", ""), ("typewriter", "mono", ""),
    ("terminal", "mono", ""),
    ("garamond", "serif", ""), ("caslon", "serif", ""), ("bodoni", "serif", ""),
    ("baskerville", "serif", ""),
    ("times", "serif", ""), ("antiqua", "serif", ""), ("minion", "serif", ""),
    ("oldstyle", "serif", ""),
  ]

  /// pdfTeX embeds URW's fonts under short names, such as `NimbusRomNo9L-MediItal`.
  static let shortNames: [(short: String, family: String)] = [
    ("NimbusRomNo9L", "Nimbus Roman No9 L"), ("NimbusSanL", "Nimbus Sans L"),
    ("NimbusMonL", "Nimbus Mono L"),
    ("CenturySchL", "Century Schoolbook L"), ("URWPalladioL", "URW Palladio L"),
    ("URWBookmanL", "URW Bookman L"),
    ("URWGothicL", "URW Gothic L"), ("URWChanceryL", "URW Chancery L"),
  ]
}
