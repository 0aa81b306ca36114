// Clients write only `import Fontdex`.
@_exported import FontdexIndex
@_exported import FontdexReview
