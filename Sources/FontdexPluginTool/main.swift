import FontdexCLI

runFontdex()
