// What these modules make `public` is part of the library.
@_exported import FontdexModel
@_exported import FontdexReading
@_exported import FontdexSearch
@_exported import FontdexUpdate
