// Written by Scripts/generate-scripts.py from Unicode 15.0.0 and CLDR; don't edit.
// Copyright © 1991-2022 Unicode, Inc. The licence is in docs/credits.md.

/// Constant text, so that it costs nothing until a script is asked for.
enum ScriptData {
  /// code|English name|how many of the letters a font needs|letters
  static let scripts: StaticString = """
    Adlm|Adlam|34|1e900-1e943
    Aghb|Caucasian Albanian|26|10530-10563
    Ahom|Ahom|13|11700-11719
    Arab|Arabic|18|621-63a,641-64a
    Armi|Imperial Aramaic|11|10840-10855
    Armn|Armenian|38|531-556,561-586
    Avst|Avestan|27|10b00-10b35
    Bali|Balinese|27|1b05-1b33,1b45-1b4b
    Bamu|Bamum|35|a6a0-a6e5
    Bass|Bassa Vah|15|16ad0-16aed
    Batk|Batak|19|1bc0-1be5
    Beng|Bengali|24|985-98c,98f-990,993-9a8,9aa-9b0,9b2,9b6-9b9,9bd,9ce,9e0-9e1
    Bhks|Bhaiksuki|24|11c00-11c08,11c0a-11c2e,11c40
    Bopo|Bopomofo|20|3105-312c
    Brah|Brahmi|27|11003-11037
    Bugi|Buginese|12|1a00-1a16
    Buhd|Buhid|9|1740-1751
    Cakm|Chakma|18|11103-11126
    Cans|Canadian Aboriginal|128|1401-166c,166f-1676
    Cari|Carian|25|102a0-102d0
    Cham|Cham|26|aa00-aa28,aa40-aa42,aa44-aa4b
    Cher|Cherokee|85|13a0-13f4,13f8-13fc,ab70-abbf
    Chrs|Chorasmian|11|10fb0-10fc4
    Copt|Coptic|7|3e2-3ef
    Cpmn|Cypro Minoan|49|12f90-12ff0
    Cprt|Cypriot|28|10800-10805,10808,1080a-10835,10837-10838,1083c,1083f
    Cyrl|Cyrillic|33|401,410-44f,451
    Deva|Devanagari|25|905-90d,90f-911,913-928,92a-930,932-933,935-939,93d,950
    Diak|Dives Akuru|22|11900-11906,11909,1190c-11913,11915-11916,11918-1192f,1193f,11941
    Dogr|Dogra|22|11800-1182b
    Dsrt|Deseret|38|10400-10425,10428-1044d
    Dupl|Duployan|70|1bc00-1bc6a,1bc70-1bc7c,1bc80-1bc88,1bc90-1bc99
    Egyp|Egyptian Hieroglyphs|128|13000-1342e
    Elba|Elbasan|20|10500-10527
    Elym|Elymaic|12|10fe0-10ff6
    Ethi|Ethiopic|128|1200-1206,1208-1246,1248,124a-124d,1260-1286,1288,128a-128d,1290-12ae,12b0,12b2-12b5,12b8-12be,12c8-12ce,12d0-12d6,12d8-12ee,12f0-12f7,1300-130e,1310,1312-1315,1320-1346,1348-1357
    Geor|Georgian|17|10d0-10f0
    Glag|Glagolitic|47|2c00-2c2e,2c30-2c5e
    Gong|Gunjala Gondi|21|11d60-11d65,11d67-11d68,11d6a-11d89,11d98
    Gonm|Masaram Gondi|24|11d00-11d06,11d08-11d09,11d0b-11d30,11d46
    Goth|Gothic|13|10330-10340,10342-10349
    Gran|Grantha|26|11305-1130c,1130f-11310,11313-11328,1132a-11330,11332-11333,11335-11339,1133d,1135d-11361
    Grek|Greek|35|386,388-38a,38c,38e-3a1,3a3-3ce
    Gujr|Gujarati|25|a85-a8b,a8d,a8f-a91,a93-aa8,aaa-ab0,ab2-ab3,ab5-ab9,abd,ad0,ae0
    Guru|Gurmukhi|23|a05-a0a,a0f-a10,a13-a28,a2a-a30,a32,a35,a38-a39,a5c,a72-a74
    Hang|Hangul|500|ac00-d7a3
    Hani|Han|500|4e00-9f9f
    Hano|Hanunoo|9|1720-1731
    Hatr|Hatran|11|108e0-108f2,108f4-108f5
    Hebr|Hebrew|14|5d0-5ea
    Hira|Hiragana|43|3041-3093,309d-309e
    Hluw|Anatolian Hieroglyphs|128|14400-14646
    Hmng|Pahawh Hmong|46|16b00-16b2f,16b40-16b43,16b63-16b77,16b7d-16b8f
    Hmnp|Nyiakeng Puachue Hmong|27|1e100-1e12c,1e137-1e13d,1e14e
    Hung|Old Hungarian|51|10c80-10cb2,10cc0-10cf2
    Ital|Old Italic|16|10300-1031e
    Java|Javanese|24|a984-a9b2
    Kali|Kayah Li|14|a90a-a925
    Kana|Katakana|44|30a1-30f6,30fd-30fe
    Kawi|Kawi|24|11f02,11f04-11f10,11f12-11f33
    Khar|Kharoshthi|18|10a00,10a10-10a13,10a15-10a17,10a19-10a33
    Khmr|Khmer|24|1780-179c,179f-17a2,17a5-17a7,17a9-17b3
    Khoj|Khojki|22|11200-11211,11213-1122b
    Kits|Khitan Small Script|128|18b00-18cd5
    Knda|Kannada|26|c85-c8c,c8e-c90,c92-ca8,caa-cb3,cb5-cb9,cbd,ce0-ce1
    Kthi|Kaithi|23|11083-110af
    Lana|Tai Tham|27|1a20-1a54,1aa7
    Laoo|Lao|20|e81-e82,e84,e87-e88,e8a,e8d,e94-e97,e99-e9f,ea1-ea3,ea5,ea7,eaa-eab,ead-eb0,eb2-eb3,ebd,ec0-ec4,ec6,edc-edd
    Latn|Latin|26|41-5a,61-7a
    Lepc|Lepcha|20|1c00-1c23,1c4d-1c4f
    Limb|Limbu|15|1900-191c
    Lina|Linear A|128|10600-10736,10740-10755,10760-10767
    Linb|Linear B|106|10000-1000b,1000d-10026,10028-1003a,1003c-1003d,1003f-1004d,10050-1005d,10080-100fa
    Lisu|Lisu|23|a4d0-a4fd
    Lyci|Lycian|15|10280-1029c
    Lydi|Lydian|13|10920-10939
    Mahj|Mahajani|18|11150-11172,11176
    Maka|Makasar|10|11ee0-11ef2
    Mand|Mandaic|13|840-858
    Mani|Manichaean|18|10ac0-10ac7,10ac9-10ae4
    Marc|Marchen|15|11c72-11c8f
    Medf|Medefaidrin|32|16e40-16e7f
    Mend|Mende Kikakui|99|1e800-1e8c4
    Merc|Meroitic Cursive|13|109a0-109b7,109be-109bf
    Mero|Meroitic Hieroglyphs|16|10980-1099f
    Mlym|Malayalam|29|d05-d0c,d0e-d10,d12-d28,d2a-d39,d60-d61,d7a-d7f
    Modi|Modi|25|11600-1162f,11644
    Mong|Mongolian|64|1820-1877,1880-1884,1887-18a8
    Mroo|Mro|16|16a40-16a5e
    Mtei|Meetei Mayek|18|abc0-abe2
    Mult|Multani|19|11280-11286,11288,1128a-1128d,1128f-1129d,1129f-112a8
    Mymr|Myanmar|21|1000-1021,1023-1027,1029-102a,103f
    Nagm|Nag Mundari|14|1e4d0-1e4eb
    Nand|Nandinagari|25|119a0-119a7,119aa-119d0,119e1,119e3
    Narb|Old North Arabian|15|10a80-10a9c
    Nbat|Nabataean|16|10880-1089e
    Newa|Newa|29|11400-11434,11447-1144a
    Nkoo|Nko|18|7ca-7ea,7f4-7f5,7fa
    Nshu|Nushu|128|16fe1,1b170-1b2fb
    Ogam|Ogham|13|1681-169a
    Olck|Ol Chiki|18|1c5a-1c7d
    Orkh|Old Turkic|37|10c00-10c48
    Orya|Oriya|24|b05-b0b,b0f-b10,b13-b28,b2a-b30,b32-b33,b35-b39,b5f,b71
    Osge|Osage|36|104b0-104d3,104d8-104fb
    Osma|Osmanya|15|10480-1049d
    Ougr|Old Uyghur|9|10f70-10f81
    Palm|Palmyrene|12|10860-10876
    Pauc|Pau Cin Hau|29|11ac0-11af8
    Perm|Old Permic|19|10350-10375
    Phag|Phags Pa|26|a840-a873
    Phli|Inscriptional Pahlavi|10|10b60-10b72
    Phlp|Psalter Pahlavi|9|10b80-10b91
    Phnx|Phoenician|11|10900-10915
    Plrd|Miao|42|16f00-16f44,16f50,16f93-16f9f
    Prti|Inscriptional Parthian|11|10b40-10b55
    Rjng|Rejang|12|a930-a946
    Rohg|Hanifi Rohingya|18|10d00-10d23
    Runr|Runic|38|16a0-16ea
    Samr|Samaritan|13|800-815,81a,824,828
    Sarb|Old South Arabian|15|10a60-10a7c
    Saur|Saurashtra|25|a882-a8b3
    Shaw|Shavian|24|10450-1047f
    Shrd|Sharada|26|11183-111b2,111c1-111c4
    Sidd|Siddham|24|11580-115ae
    Sind|Khudawadi|24|112b0-112de
    Sinh|Sinhala|28|d85-d8d,d91-d96,d9a-da5,da7-db1,db3-dbb,dbd,dc0-dc6
    Sogd|Sogdian|11|10f30-10f45
    Sogo|Old Sogdian|15|10f00-10f1c,10f27
    Sora|Sora Sompeng|13|110d0-110e8
    Soyo|Soyombo|23|11a50,11a5c-11a83,11a86-11a89
    Sund|Sundanese|16|1b83-1ba0,1bae-1baf
    Sylo|Syloti Nagri|16|a800-a801,a803-a805,a807-a80a,a80c-a822
    Syrc|Syriac|14|710,712-72c
    Tagb|Tagbanwa|8|1760-176c,176e-1770
    Takr|Takri|22|11680-116aa
    Tale|Tai Le|18|1950-196d,1970-1974
    Talu|New Tai Lue|34|1980-19a9,19b0-19c9
    Taml|Tamil|18|b83,b85-b8a,b8e-b90,b92-b95,b99-b9a,b9c,b9e-b9f,ba3-ba4,ba8-baa,bae-bb5,bb7-bb9
    Tang|Tangut|500|16fe0,17000-187ec,18800-18af2
    Tavt|Tai Viet|31|aa80-aaaf,aab1,aab5-aab6,aab9-aabd,aac0,aac2,aadb-aadd
    Telu|Telugu|26|c05-c0c,c0e-c10,c12-c28,c2a-c33,c35-c39,c60-c61
    Tfng|Tifinagh|16|2d30-2d31,2d33,2d37,2d39,2d3b-2d3d,2d40,2d43-2d45,2d47,2d49-2d4a,2d4d-2d4f,2d53-2d56,2d59-2d5c,2d5f,2d61-2d63,2d65,2d6f
    Tglg|Tagalog|9|1700-170c,170e-1711
    Thaa|Thaana|19|780-7a5
    Thai|Thai|29|e01-e30,e32-e33,e40-e46
    Tibt|Tibetan|18|f40-f42,f44-f47,f49-f4c,f4e-f51,f53-f56,f58-f5b,f5d-f68,f6a
    Tirh|Tirhuta|26|11480-114af,114c4-114c5,114c7
    Tnsa|Tangsa|40|16a70-16abe
    Toto|Toto|15|1e290-1e2ad
    Ugar|Ugaritic|15|10380-1039d
    Vaii|Vai|128|a500-a60c,a610-a612,a62a-a62b
    Vith|Vithkuqi|35|10570-1057a,1057c-1058a,1058c-10592,10594-10595,10597-105a1,105a3-105b1,105b3-105b9,105bb-105bc
    Wara|Warang Citi|33|118a0-118df,118ff
    Wcho|Wancho|22|1e2c0-1e2eb
    Xpeo|Old Persian|22|103a0-103c3,103c8-103cf
    Xsux|Cuneiform|128|12000-1236e
    Yezi|Yezidi|22|10e80-10ea9,10eb0-10eb1
    Yiii|Yi|128|a000-a48c
    Zanb|Zanabazar Square|21|11a00,11a0b-11a32,11a3a
    """

  /// code|English name|its main language|all of its characters
  static let extents: StaticString = """
    Adlm|Adlam|ff|1e900-1e95f
    Aghb|Caucasian Albanian|udi|10530-10563,1056f
    Ahom|Ahom|aho|11700-11746
    Arab|Arabic|ar|600-64a,656-6ff,750-77f,870-8ff,fb50-fbc2,fbd3-fdcf,fdf0-fdff,fe70-fefc,10e60-10e7e,10efd-10eff,1ee00-1eebb,1eef0-1eef1
    Armi|Imperial Aramaic|arc|10840-1085f
    Armn|Armenian|hy|531-58f,fb13-fb17
    Avst|Avestan|ae|10b00-10b3f
    Bali|Balinese|ban|1b00-1b7e
    Bamu|Bamum|bax|a6a0-a6f7,16800-16a38
    Bass|Bassa Vah|bsq|16ad0-16af5
    Batk|Batak|bbc|1bc0-1bff
    Beng|Bengali|bn|980-9fe
    Bhks|Bhaiksuki|sa|11c00-11c45,11c50-11c6c
    Bopo|Bopomofo|zh|2ea-2eb,3105-312f,31a0-31bf
    Brah|Brahmi|pka|11000-11075,1107f
    Bugi|Buginese|bug|1a00-1a1f
    Buhd|Buhid|bku|1740-1753
    Cakm|Chakma|ccp|11100-11147
    Cans|Canadian Aboriginal|iu|1400-167f,18b0-18f5,11ab0-11abf
    Cari|Carian|xcr|102a0-102d0
    Cham|Cham|cjm|aa00-aa36,aa40-aa5f
    Cher|Cherokee|chr|13a0-13fd,ab70-abbf
    Chrs|Chorasmian|xco|10fb0-10fcb
    Copt|Coptic|cop|3e2-3ef,2c80-2cff
    Cpmn|Cypro Minoan|und|12f90-12ff2
    Cprt|Cypriot|grc|10800-1083f
    Cyrl|Cyrillic|ru|400-52f,1c80-1c88,1d2b,1d78,2de0-2dff,a640-a69f,fe2e-fe2f,1e030-1e06d,1e08f
    Deva|Devanagari|hi|900-97f,a8e0-a8ff,11b00-11b09
    Diak|Dives Akuru|dv|11900-11946,11950-11959
    Dogr|Dogra|doi|11800-1183b
    Dsrt|Deseret|und|10400-1044f
    Dupl|Duployan|fr|1bc00-1bc9f
    Egyp|Egyptian Hieroglyphs|egy|13000-13455
    Elba|Elbasan|sq|10500-10527
    Elym|Elymaic|arc|10fe0-10ff6
    Ethi|Ethiopic|am|1200-1399,2d80-2d96,2da0-2dde,ab01-ab16,ab20-ab2e,1e7e0-1e7fe
    Geor|Georgian|ka|10a0-10ff,1c90-1cbf,2d00-2d2d
    Glag|Glagolitic|cu|2c00-2c5f,1e000-1e02a
    Gong|Gunjala Gondi|wsg|11d60-11da9
    Gonm|Masaram Gondi|esg|11d00-11d59
    Goth|Gothic|got|10330-1034a
    Gran|Grantha|sa|11300-11374
    Grek|Greek|el|370-3e1,3f0-3ff,1d26-1d2a,1d5d-1d61,1d66-1d6a,1dbf,1f00-1ffe,2126,ab65,10140-1018e,101a0,1d200-1d245
    Gujr|Gujarati|gu|a81-ad0,ae0-aff
    Guru|Gurmukhi|pa|a01-a76
    Hang|Hangul|ko|1100-11ff,302e-302f,3131-318e,3200-321e,3260-327e,a960-a97c,ac00-d7a3,d7b0-d7fb,ffa0-ffdc
    Hani|Han|zh|2e80-2ef3,2f00-2fd5,3005-3007,3021-3029,3038-303b,3400-4dbf,4e00-9fff,f900-fad9,16fe2-16fe3,16ff0-16ff1,20000-2a6df,2a700-2cea1,2ceb0-2ebe0,2f800-2fa1d,30000-323af
    Hano|Hanunoo|hnn|1720-1734
    Hatr|Hatran|und|108e0-108ff
    Hebr|Hebrew|he|591-5f4,fb1d-fb4f
    Hira|Hiragana|ja|3041-309f,1b001-1b11f,1b132,1b150-1b152,1f200
    Hluw|Anatolian Hieroglyphs|hlu|14400-14646
    Hmng|Pahawh Hmong|hnj|16b00-16b45,16b50-16b8f
    Hmnp|Nyiakeng Puachue Hmong|hnj|1e100-1e14f
    Hung|Old Hungarian|hu|10c80-10cb2,10cc0-10cff
    Ital|Old Italic|ett|10300-10323,1032d-1032f
    Java|Javanese|jv|a980-a9df
    Kali|Kayah Li|eky|a900-a92f
    Kana|Katakana|ja|30a1-30ff,31f0-31ff,32d0-3357,ff66-ff9d,1aff0-1b000,1b120-1b122,1b155,1b164-1b167
    Kawi|Kawi|kaw|11f00-11f59
    Khar|Kharoshthi|pra|10a00-10a58
    Khmr|Khmer|km|1780-17f9,19e0-19ff
    Khoj|Khojki|sd|11200-11241
    Kits|Khitan Small Script|zkt|16fe4,18b00-18cd5
    Knda|Kannada|kn|c80-cf3
    Kthi|Kaithi|bho|11080-110c2,110cd
    Lana|Tai Tham|nod|1a20-1aad
    Laoo|Lao|lo|e81-edf
    Latn|Latin|en|41-7a,aa,ba-2b8,2e0-2e4,1d00-1d25,1d2c-1d5c,1d62-1d65,1d6b-1d77,1d79-1dbe,1e00-1eff,2071,207f,2090-209c,212a-2132,214e,2160-2188,2c60-2c7f,a722-a7d9,a7f2-a7ff,ab30-ab64,ab66-ab69,fb00-fb06,ff21-ff5a,10780-107ba,1df00-1df2a
    Lepc|Lepcha|lep|1c00-1c4f
    Limb|Limbu|lif|1900-194f
    Lina|Linear A|lab|10600-10736,10740-10755,10760-10767
    Linb|Linear B|grc|10000-1005d,10080-100fa
    Lisu|Lisu|lis|a4d0-a4ff,11fb0
    Lyci|Lycian|xlc|10280-1029c
    Lydi|Lydian|xld|10920-1093f
    Mahj|Mahajani|hi|11150-11176
    Maka|Makasar|mak|11ee0-11ef8
    Mand|Mandaic|myz|840-85e
    Mani|Manichaean|xmn|10ac0-10af6
    Marc|Marchen|bo|11c70-11cb6
    Medf|Medefaidrin|dmf|16e40-16e9a
    Mend|Mende Kikakui|men|1e800-1e8d6
    Merc|Meroitic Cursive|xmr|109a0-109ff
    Mero|Meroitic Hieroglyphs|xmr|10980-1099f
    Mlym|Malayalam|ml|d00-d7f
    Modi|Modi|mr|11600-11644,11650-11659
    Mong|Mongolian|mn|1800-18aa,11660-1166c
    Mroo|Mro|mro|16a40-16a6f
    Mtei|Meetei Mayek|mni|aae0-aaf6,abc0-abf9
    Mult|Multani|skr|11280-112a9
    Mymr|Myanmar|my|1000-109f,a9e0-a9fe,aa60-aa7f
    Nagm|Nag Mundari|unr|1e4d0-1e4f9
    Nand|Nandinagari|sa|119a0-119e4
    Narb|Old North Arabian|xna|10a80-10a9f
    Nbat|Nabataean|arc|10880-108af
    Newa|Newa|new|11400-11461
    Nkoo|Nko|man|7c0-7ff
    Nshu|Nushu|zhx|16fe1,1b170-1b2fb
    Ogam|Ogham|sga|1680-169c
    Olck|Ol Chiki|sat|1c50-1c7f
    Orkh|Old Turkic|otk|10c00-10c48
    Orya|Oriya|or|b01-b77
    Osge|Osage|osa|104b0-104fb
    Osma|Osmanya|so|10480-104a9
    Ougr|Old Uyghur|oui|10f70-10f89
    Palm|Palmyrene|arc|10860-1087f
    Pauc|Pau Cin Hau|ctd|11ac0-11af8
    Perm|Old Permic|kv|10350-1037a
    Phag|Phags Pa|lzh|a840-a877
    Phli|Inscriptional Pahlavi|pal|10b60-10b7f
    Phlp|Psalter Pahlavi|pal|10b80-10b9c,10ba9-10baf
    Phnx|Phoenician|phn|10900-1091f
    Plrd|Miao|hmd|16f00-16f9f
    Prti|Inscriptional Parthian|xpr|10b40-10b5f
    Rjng|Rejang|rej|a930-a953,a95f
    Rohg|Hanifi Rohingya|rhg|10d00-10d39
    Runr|Runic|non|16a0-16f8
    Samr|Samaritan|smp|800-83e
    Sarb|Old South Arabian|xsa|10a60-10a7f
    Saur|Saurashtra|saz|a880-a8d9
    Shaw|Shavian|en|10450-1047f
    Shrd|Sharada|sa|11180-111df
    Sidd|Siddham|sa|11580-115dd
    Sind|Khudawadi|sd|112b0-112f9
    Sinh|Sinhala|si|d81-df4,111e1-111f4
    Sogd|Sogdian|sog|10f30-10f59
    Sogo|Old Sogdian|sog|10f00-10f27
    Sora|Sora Sompeng|srb|110d0-110f9
    Soyo|Soyombo|cmg|11a50-11aa2
    Sund|Sundanese|su|1b80-1bbf,1cc0-1cc7
    Sylo|Syloti Nagri|syl|a800-a82c
    Syrc|Syriac|syr|700-74f,860-86a
    Tagb|Tagbanwa|tbw|1760-1773
    Takr|Takri|doi|11680-116c9
    Tale|Tai Le|tdd|1950-1974
    Talu|New Tai Lue|khb|1980-19df
    Taml|Tamil|ta|b82-bd7,be6-bfa,11fc0-11ff1,11fff
    Tang|Tangut|txg|16fe0,17000-18aff,18d00-18d08
    Tavt|Tai Viet|blt|aa80-aac2,aadb-aadf
    Telu|Telugu|te|c00-c7f
    Tfng|Tifinagh|zgh|2d30-2d70,2d7f
    Tglg|Tagalog|fil|1700-1715,171f
    Thaa|Thaana|dv|780-7b1
    Thai|Thai|th|e01-e5b
    Tibt|Tibetan|bo|f00-fda
    Tirh|Tirhuta|mai|11480-114d9
    Tnsa|Tangsa|nst|16a70-16ac9
    Toto|Toto|txo|1e290-1e2ae
    Ugar|Ugaritic|uga|10380-1039f
    Vaii|Vai|vai|a500-a62b
    Vith|Vithkuqi|sq|10570-105bc
    Wara|Warang Citi|hoc|118a0-118f2,118ff
    Wcho|Wancho|nnp|1e2c0-1e2ff
    Xpeo|Old Persian|peo|103a0-103d5
    Xsux|Cuneiform|akk|12000-12399,12400-12474,12480-12543
    Yezi|Yezidi|ku|10e80-10eb1
    Yiii|Yi|ii|a000-a4c6
    Zanb|Zanabazar Square|cmg|11a00-11a47
    """

  /// codes|the block's name
  static let blocks: StaticString = """
    0000-007f|Basic Latin
    0080-00ff|Latin-1 Supplement
    0100-017f|Latin Extended-A
    0180-024f|Latin Extended-B
    0250-02af|IPA Extensions
    02b0-02ff|Spacing Modifier Letters
    0300-036f|Combining Diacritical Marks
    0370-03ff|Greek and Coptic
    0400-04ff|Cyrillic
    0500-052f|Cyrillic Supplement
    0530-058f|Armenian
    0590-05ff|Hebrew
    0600-06ff|Arabic
    0700-074f|Syriac
    0750-077f|Arabic Supplement
    0780-07bf|Thaana
    07c0-07ff|NKo
    0800-083f|Samaritan
    0840-085f|Mandaic
    0860-086f|Syriac Supplement
    0870-089f|Arabic Extended-B
    08a0-08ff|Arabic Extended-A
    0900-097f|Devanagari
    0980-09ff|Bengali
    0a00-0a7f|Gurmukhi
    0a80-0aff|Gujarati
    0b00-0b7f|Oriya
    0b80-0bff|Tamil
    0c00-0c7f|Telugu
    0c80-0cff|Kannada
    0d00-0d7f|Malayalam
    0d80-0dff|Sinhala
    0e00-0e7f|Thai
    0e80-0eff|Lao
    0f00-0fff|Tibetan
    1000-109f|Myanmar
    10a0-10ff|Georgian
    1100-11ff|Hangul Jamo
    1200-137f|Ethiopic
    1380-139f|Ethiopic Supplement
    13a0-13ff|Cherokee
    1400-167f|Unified Canadian Aboriginal Syllabics
    1680-169f|Ogham
    16a0-16ff|Runic
    1700-171f|Tagalog
    1720-173f|Hanunoo
    1740-175f|Buhid
    1760-177f|Tagbanwa
    1780-17ff|Khmer
    1800-18af|Mongolian
    18b0-18ff|Unified Canadian Aboriginal Syllabics Extended
    1900-194f|Limbu
    1950-197f|Tai Le
    1980-19df|New Tai Lue
    19e0-19ff|Khmer Symbols
    1a00-1a1f|Buginese
    1a20-1aaf|Tai Tham
    1ab0-1aff|Combining Diacritical Marks Extended
    1b00-1b7f|Balinese
    1b80-1bbf|Sundanese
    1bc0-1bff|Batak
    1c00-1c4f|Lepcha
    1c50-1c7f|Ol Chiki
    1c80-1c8f|Cyrillic Extended-C
    1c90-1cbf|Georgian Extended
    1cc0-1ccf|Sundanese Supplement
    1cd0-1cff|Vedic Extensions
    1d00-1d7f|Phonetic Extensions
    1d80-1dbf|Phonetic Extensions Supplement
    1dc0-1dff|Combining Diacritical Marks Supplement
    1e00-1eff|Latin Extended Additional
    1f00-1fff|Greek Extended
    2000-206f|General Punctuation
    2070-209f|Superscripts and Subscripts
    20a0-20cf|Currency Symbols
    20d0-20ff|Combining Diacritical Marks for Symbols
    2100-214f|Letterlike Symbols
    2150-218f|Number Forms
    2190-21ff|Arrows
    2200-22ff|Mathematical Operators
    2300-23ff|Miscellaneous Technical
    2400-243f|Control Pictures
    2440-245f|Optical Character Recognition
    2460-24ff|Enclosed Alphanumerics
    2500-257f|Box Drawing
    2580-259f|Block Elements
    25a0-25ff|Geometric Shapes
    2600-26ff|Miscellaneous Symbols
    2700-27bf|Dingbats
    27c0-27ef|Miscellaneous Mathematical Symbols-A
    27f0-27ff|Supplemental Arrows-A
    2800-28ff|Braille Patterns
    2900-297f|Supplemental Arrows-B
    2980-29ff|Miscellaneous Mathematical Symbols-B
    2a00-2aff|Supplemental Mathematical Operators
    2b00-2bff|Miscellaneous Symbols and Arrows
    2c00-2c5f|Glagolitic
    2c60-2c7f|Latin Extended-C
    2c80-2cff|Coptic
    2d00-2d2f|Georgian Supplement
    2d30-2d7f|Tifinagh
    2d80-2ddf|Ethiopic Extended
    2de0-2dff|Cyrillic Extended-A
    2e00-2e7f|Supplemental Punctuation
    2e80-2eff|CJK Radicals Supplement
    2f00-2fdf|Kangxi Radicals
    2ff0-2fff|Ideographic Description Characters
    3000-303f|CJK Symbols and Punctuation
    3040-309f|Hiragana
    30a0-30ff|Katakana
    3100-312f|Bopomofo
    3130-318f|Hangul Compatibility Jamo
    3190-319f|Kanbun
    31a0-31bf|Bopomofo Extended
    31c0-31ef|CJK Strokes
    31f0-31ff|Katakana Phonetic Extensions
    3200-32ff|Enclosed CJK Letters and Months
    3300-33ff|CJK Compatibility
    3400-4dbf|CJK Unified Ideographs Extension A
    4dc0-4dff|Yijing Hexagram Symbols
    4e00-9fff|CJK Unified Ideographs
    a000-a48f|Yi Syllables
    a490-a4cf|Yi Radicals
    a4d0-a4ff|Lisu
    a500-a63f|Vai
    a640-a69f|Cyrillic Extended-B
    a6a0-a6ff|Bamum
    a700-a71f|Modifier Tone Letters
    a720-a7ff|Latin Extended-D
    a800-a82f|Syloti Nagri
    a830-a83f|Common Indic Number Forms
    a840-a87f|Phags-pa
    a880-a8df|Saurashtra
    a8e0-a8ff|Devanagari Extended
    a900-a92f|Kayah Li
    a930-a95f|Rejang
    a960-a97f|Hangul Jamo Extended-A
    a980-a9df|Javanese
    a9e0-a9ff|Myanmar Extended-B
    aa00-aa5f|Cham
    aa60-aa7f|Myanmar Extended-A
    aa80-aadf|Tai Viet
    aae0-aaff|Meetei Mayek Extensions
    ab00-ab2f|Ethiopic Extended-A
    ab30-ab6f|Latin Extended-E
    ab70-abbf|Cherokee Supplement
    abc0-abff|Meetei Mayek
    ac00-d7af|Hangul Syllables
    d7b0-d7ff|Hangul Jamo Extended-B
    d800-db7f|High Surrogates
    db80-dbff|High Private Use Surrogates
    dc00-dfff|Low Surrogates
    e000-f8ff|Private Use Area
    f900-faff|CJK Compatibility Ideographs
    fb00-fb4f|Alphabetic Presentation Forms
    fb50-fdff|Arabic Presentation Forms-A
    fe00-fe0f|Variation Selectors
    fe10-fe1f|Vertical Forms
    fe20-fe2f|Combining Half Marks
    fe30-fe4f|CJK Compatibility Forms
    fe50-fe6f|Small Form Variants
    fe70-feff|Arabic Presentation Forms-B
    ff00-ffef|Halfwidth and Fullwidth Forms
    fff0-ffff|Specials
    10000-1007f|Linear B Syllabary
    10080-100ff|Linear B Ideograms
    10100-1013f|Aegean Numbers
    10140-1018f|Ancient Greek Numbers
    10190-101cf|Ancient Symbols
    101d0-101ff|Phaistos Disc
    10280-1029f|Lycian
    102a0-102df|Carian
    102e0-102ff|Coptic Epact Numbers
    10300-1032f|Old Italic
    10330-1034f|Gothic
    10350-1037f|Old Permic
    10380-1039f|Ugaritic
    103a0-103df|Old Persian
    10400-1044f|Deseret
    10450-1047f|Shavian
    10480-104af|Osmanya
    104b0-104ff|Osage
    10500-1052f|Elbasan
    10530-1056f|Caucasian Albanian
    10570-105bf|Vithkuqi
    10600-1077f|Linear A
    10780-107bf|Latin Extended-F
    10800-1083f|Cypriot Syllabary
    10840-1085f|Imperial Aramaic
    10860-1087f|Palmyrene
    10880-108af|Nabataean
    108e0-108ff|Hatran
    10900-1091f|Phoenician
    10920-1093f|Lydian
    10980-1099f|Meroitic Hieroglyphs
    109a0-109ff|Meroitic Cursive
    10a00-10a5f|Kharoshthi
    10a60-10a7f|Old South Arabian
    10a80-10a9f|Old North Arabian
    10ac0-10aff|Manichaean
    10b00-10b3f|Avestan
    10b40-10b5f|Inscriptional Parthian
    10b60-10b7f|Inscriptional Pahlavi
    10b80-10baf|Psalter Pahlavi
    10c00-10c4f|Old Turkic
    10c80-10cff|Old Hungarian
    10d00-10d3f|Hanifi Rohingya
    10e60-10e7f|Rumi Numeral Symbols
    10e80-10ebf|Yezidi
    10ec0-10eff|Arabic Extended-C
    10f00-10f2f|Old Sogdian
    10f30-10f6f|Sogdian
    10f70-10faf|Old Uyghur
    10fb0-10fdf|Chorasmian
    10fe0-10fff|Elymaic
    11000-1107f|Brahmi
    11080-110cf|Kaithi
    110d0-110ff|Sora Sompeng
    11100-1114f|Chakma
    11150-1117f|Mahajani
    11180-111df|Sharada
    111e0-111ff|Sinhala Archaic Numbers
    11200-1124f|Khojki
    11280-112af|Multani
    112b0-112ff|Khudawadi
    11300-1137f|Grantha
    11400-1147f|Newa
    11480-114df|Tirhuta
    11580-115ff|Siddham
    11600-1165f|Modi
    11660-1167f|Mongolian Supplement
    11680-116cf|Takri
    11700-1174f|Ahom
    11800-1184f|Dogra
    118a0-118ff|Warang Citi
    11900-1195f|Dives Akuru
    119a0-119ff|Nandinagari
    11a00-11a4f|Zanabazar Square
    11a50-11aaf|Soyombo
    11ab0-11abf|Unified Canadian Aboriginal Syllabics Extended-A
    11ac0-11aff|Pau Cin Hau
    11b00-11b5f|Devanagari Extended-A
    11c00-11c6f|Bhaiksuki
    11c70-11cbf|Marchen
    11d00-11d5f|Masaram Gondi
    11d60-11daf|Gunjala Gondi
    11ee0-11eff|Makasar
    11f00-11f5f|Kawi
    11fb0-11fbf|Lisu Supplement
    11fc0-11fff|Tamil Supplement
    12000-123ff|Cuneiform
    12400-1247f|Cuneiform Numbers and Punctuation
    12480-1254f|Early Dynastic Cuneiform
    12f90-12fff|Cypro-Minoan
    13000-1342f|Egyptian Hieroglyphs
    13430-1345f|Egyptian Hieroglyph Format Controls
    14400-1467f|Anatolian Hieroglyphs
    16800-16a3f|Bamum Supplement
    16a40-16a6f|Mro
    16a70-16acf|Tangsa
    16ad0-16aff|Bassa Vah
    16b00-16b8f|Pahawh Hmong
    16e40-16e9f|Medefaidrin
    16f00-16f9f|Miao
    16fe0-16fff|Ideographic Symbols and Punctuation
    17000-187ff|Tangut
    18800-18aff|Tangut Components
    18b00-18cff|Khitan Small Script
    18d00-18d7f|Tangut Supplement
    1aff0-1afff|Kana Extended-B
    1b000-1b0ff|Kana Supplement
    1b100-1b12f|Kana Extended-A
    1b130-1b16f|Small Kana Extension
    1b170-1b2ff|Nushu
    1bc00-1bc9f|Duployan
    1bca0-1bcaf|Shorthand Format Controls
    1cf00-1cfcf|Znamenny Musical Notation
    1d000-1d0ff|Byzantine Musical Symbols
    1d100-1d1ff|Musical Symbols
    1d200-1d24f|Ancient Greek Musical Notation
    1d2c0-1d2df|Kaktovik Numerals
    1d2e0-1d2ff|Mayan Numerals
    1d300-1d35f|Tai Xuan Jing Symbols
    1d360-1d37f|Counting Rod Numerals
    1d400-1d7ff|Mathematical Alphanumeric Symbols
    1d800-1daaf|Sutton SignWriting
    1df00-1dfff|Latin Extended-G
    1e000-1e02f|Glagolitic Supplement
    1e030-1e08f|Cyrillic Extended-D
    1e100-1e14f|Nyiakeng Puachue Hmong
    1e290-1e2bf|Toto
    1e2c0-1e2ff|Wancho
    1e4d0-1e4ff|Nag Mundari
    1e7e0-1e7ff|Ethiopic Extended-B
    1e800-1e8df|Mende Kikakui
    1e900-1e95f|Adlam
    1ec70-1ecbf|Indic Siyaq Numbers
    1ed00-1ed4f|Ottoman Siyaq Numbers
    1ee00-1eeff|Arabic Mathematical Alphabetic Symbols
    1f000-1f02f|Mahjong Tiles
    1f030-1f09f|Domino Tiles
    1f0a0-1f0ff|Playing Cards
    1f100-1f1ff|Enclosed Alphanumeric Supplement
    1f200-1f2ff|Enclosed Ideographic Supplement
    1f300-1f5ff|Miscellaneous Symbols and Pictographs
    1f600-1f64f|Emoticons
    1f650-1f67f|Ornamental Dingbats
    1f680-1f6ff|Transport and Map Symbols
    1f700-1f77f|Alchemical Symbols
    1f780-1f7ff|Geometric Shapes Extended
    1f800-1f8ff|Supplemental Arrows-C
    1f900-1f9ff|Supplemental Symbols and Pictographs
    1fa00-1fa6f|Chess Symbols
    1fa70-1faff|Symbols and Pictographs Extended-A
    1fb00-1fbff|Symbols for Legacy Computing
    20000-2a6df|CJK Unified Ideographs Extension B
    2a700-2b73f|CJK Unified Ideographs Extension C
    2b740-2b81f|CJK Unified Ideographs Extension D
    2b820-2ceaf|CJK Unified Ideographs Extension E
    2ceb0-2ebef|CJK Unified Ideographs Extension F
    2f800-2fa1f|CJK Compatibility Ideographs Supplement
    30000-3134f|CJK Unified Ideographs Extension G
    31350-323af|CJK Unified Ideographs Extension H
    e0000-e007f|Tags
    e0100-e01ef|Variation Selectors Supplement
    f0000-fffff|Supplementary Private Use Area-A
    100000-10ffff|Supplementary Private Use Area-B
    """
}
