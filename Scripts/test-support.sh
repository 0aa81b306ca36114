# shellcheck shell=bash
# Functions for the scripts that use fontdex from outside its checkout.

# Makes a new repository of a checkout's files, committed or not, without those that git ignores.
#   copy_checkout ROOT FOLDER
copy_checkout() {
  mkdir "$2"
  (cd "$1" && git ls-files -z --cached --others --exclude-standard | tar -cf - --null -T -) | tar -xf - -C "$2"
  commit_all "$2"
}

commit_all() {
  git -C "$1" init -q -b main
  git -C "$1" add -A
  git -C "$1" -c user.name=test -c user.email=test@example.org commit -q -m Copy
}

# Prints one of a page's code blocks, which are counted from 1 for each language.
#   code_block PAGE LANGUAGE NUMBER
code_block() {
  awk -v fence="\`\`\`$2" -v number="$3" '/^```/ { inside = $0 == fence && ++count == number; next } inside' "$1"
}
