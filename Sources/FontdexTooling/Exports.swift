// Clients write only `import FontdexTooling`.
@_exported import FontdexGenerators
@_exported import FontdexLint
