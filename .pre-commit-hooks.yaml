# These run the fontdex on the PATH, so nothing is compiled. See docs/install.md.
- id: fontdex-check
  name: Check the app's font names and font lists
  entry: fontdex check
  args: [.]
  language: system
  pass_filenames: false
  # A commit that only deletes a font has no file to match, and is the very one that breaks an app.
  always_run: true
- id: fontdex-audit
  name: Audit the metadata of changed fonts
  entry: fontdex audit
  # A file's name may begin with a hyphen.
  args: [--]
  # Warnings don't fail the hook, and pre-commit would hide them.
  verbose: true
  language: system
  files: (?i)\.(ttf|otf|ttc|otc|woff2?|dfont)$
  # Faces of one family are compared with each other, so they must reach one process.
  require_serial: true
