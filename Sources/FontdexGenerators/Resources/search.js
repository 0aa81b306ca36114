// Reads what is typed into the search field.

/** The words of a name without what documents and fontconfig add to it, as in `ABCDEF+Name` and `Name-12:bold`. */
function plainWords(typed) {
  const [name, ...properties] = typed.trim().replace(/^["']|["']$/g, "").split(":");
  const styles = properties.map((property) => property.replace(/^style=|,.*/g, "")).filter((style) => !style.includes("="));
  const plain = name.replace(/^[A-Z]{6}\+|^@|\s*\(.*\)$|-Identity-[HV]$|-\d\d?$|(_-?[\d.]+[a-z]{4})+$/gi, "");
  return [plain.replace(/([a-z])(?=[A-Z])/g, "$1 "), ...styles].join(" ").split(/[\s,_-]+/).map(fold)
    .filter((word) => word && !["variable", "vf", "mt", "psmt"].includes(word));
}

/** Whether one slip of the keys, or one swap of neighbours, turns a word into another. */
function differsByOneSlip(one, other) {
  if (Math.abs(one.length - other.length) > 1) return false;
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const restIsEqual = (left, right) => one.slice(same + left) === other.slice(same + right);
  const isSwap = one[same] === other[same + 1] && one[same + 1] === other[same] && restIsEqual(2, 2);
  return restIsEqual(1, 1) || restIsEqual(1, 0) || restIsEqual(0, 1) || isSwap;
}

let knownWords = null;

/** A word that no font has gives way to the nearest word of a family's or a style's name. */
function corrected(word) {
  const names = () => [...catalog.families.map(({ name }) => name), ...catalog.styles.map(([{ style }]) => style)];
  knownWords ??= [...new Set(names().flatMap((name) => [name, ...name.split(" ")]).map(fold))];
  if (word.length < 4 || knownWords.some((known) => known.includes(word))) return word;
  return knownWords.find((known) => differsByOneSlip(word, known)) ?? word;
}

/** The families that pass, by the first reading of the search that finds any. */
function search(typed, filters) {
  const found = (words) => matchingFamilies({ ...filters, words });
  const literal = found(typed.split(/\s+/).map(fold).filter(Boolean));
  if (literal.length) return literal;
  const plain = plainWords(typed);
  const byName = plain.length ? found(plain) : [];
  return byName.length || !plain.length ? byName : found(plain.map(corrected));
}
