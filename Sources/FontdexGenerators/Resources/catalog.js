// The fonts, and which of them pass the filters.

const $ = (id) => document.getElementById(id);
const catalog = JSON.parse($("catalog").textContent);

/** Strings become text nodes, so nothing from a font is ever parsed as HTML. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const counted = (count, one, many) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
const chip = (title, properties) =>
  element("label", { className: "chip" }, element("input", { type: "checkbox", ...properties }), title);
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\s_-]/g, "");

const controls = "\\x00-\\x1f\\x7f-\\x9f\\u2028-\\u202e\\u2066-\\u2069\\ufffe\\uffff";
const hex = (character) => character.codePointAt(0).toString(16);
const quoted = (text, unsafe, escape) => `"${text.replace(/["\\]/g, "\\$&").replace(new RegExp(`[${unsafe}]`, "g"), escape)}"`;
const swiftLiteral = (text) => quoted(text, controls, (character) => `\\u{${hex(character).toUpperCase()}}`);
const cssString = (text) => quoted(text, `${controls}<`, (character) => `\\${hex(character)} `);

class CharacterSet {
  constructor([languageList, steps, sample]) {
    Object.assign(this, { languages: catalog.languageLists[languageList], steps, sample });
  }

  /** The first and last code of each range. */
  get bounds() {
    let code = 0;
    return (this.knownBounds ??= this.steps.map((step) => (code += step)));
  }

  get unicodeRange() {
    const codes = this.bounds.map((code) => code.toString(16).toUpperCase());
    return codes.flatMap((code, index) => (index % 2 ? [] : [`U+${code}${codes[index + 1] === code ? "" : `-${codes[index + 1]}`}`])).join(", ");
  }
}

const sources = new Map();
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** A font. Filters read the tables that it shares with others, and the rest is put together when it is shown. */
class Face {
  constructor(family, [fullName, postScriptName, fileName, [shared, style, place, set], rare]) {
    this.family = family;
    this.fullName = fullName;
    this.postScriptName = postScriptName;
    this.fileName = fileName;
    this.shared = catalog.shared[shared];
    [this.style, this.css] = catalog.styles[style];
    this.place = catalog.sources[place];
    this.set = catalog.sets[set];
    this.rare = rare;
    this.names = this.knownDescriptor = null;
  }

  get copies() {
    return this.rare?.copies ?? 1;
  }

  get featureNames() {
    return new Map(this.rare?.featureNames);
  }

  get descriptor() {
    const { copies, featureNames, subsets, ...aliases } = this.rare ?? {};
    const { fullName, postScriptName, fileName: path } = this;
    return (this.knownDescriptor ??= { ...this.shared, ...this.style, ...aliases, fullName, postScriptName, path });
  }

  /** Its files, each with its `url`, `data` or `obstacle`. A web kit's subsets also have a `unicodeRange`. */
  get files() {
    const locate = (fileName, place) => ({ fileName, ...place, url: place.folder && `${place.folder}/${encodeURIComponent(fileName)}` });
    const subsets = this.rare?.subsets?.map(([name, [place, set]]) => ({ ...locate(name, catalog.sources[place]), unicodeRange: catalog.sets[set].unicodeRange }));
    return subsets ?? [locate(this.fileName, this.place)];
  }

  /** Its files, and the name under which the page loads them. The instances of a variable font share these. */
  get source() {
    const key = this.place.folder ? `${this.place.folder}/${this.fileName}` : this.place;
    if (!sources.has(key)) sources.set(key, { name: `font${sources.size}`, files: this.files, obstacle: this.place.obstacle });
    return sources.get(key);
  }

  /** Asking for one of Apple's private fonts by name would give Times. */
  get usage() {
    const [name, isPrivate] = [swiftLiteral(this.postScriptName), this.postScriptName.startsWith(".")];
    return {
      swiftUI: isPrivate ? "Font.system(size: 17)" : `Font.custom(${name}, size: 17, relativeTo: .body)`,
      uiKit: isPrivate ? "UIFont.systemFont(ofSize: 17)" : `UIFont(name: ${name}, size: 17)`,
      css: `font-family: ${cssString(this.shared.family)}; ${this.css}`,
    };
  }

  get searchableNames() {
    if (this.names) return this.names;
    const { family, familyAliases = [] } = this.shared;
    const own = [this.style.style, this.fullName, this.postScriptName, ...(this.rare?.faceAliases ?? [])];
    return (this.names = fold([family, ...familyAliases, family + this.style.style, ...own].join("\0")));
  }

  /** Whether a word stands in one of its names, or is a whole word of its designer's. */
  has(word) {
    const designerWords = () => (this.shared.designer ?? "").split(/[^\p{L}\p{M}\p{N}]+/u).map(fold);
    return this.searchableNames.includes(word) || (this.shared.designerWords ??= designerWords()).includes(word);
  }
}

catalog.sets = catalog.sets.map((set) => new CharacterSet(set));
catalog.families = catalog.families.map(([name, initial, representative, faces, design]) => {
  const family = { name, initial, representative, design };
  family.faces = faces.map((face) => new Face(family, face));
  return family;
});

/** Digits that have one width already need no feature for it. */
const hasFeature = (font, tag) => (tag === "tnum" && font.hasTabularDigits) || (font.features?.includes(tag) && !(tag === "tnum" && font.hasUnevenTabularDigits));

const licenses = (font) => (font.license ?? "unknown").split(/ (?:AND|OR) /);

/** An SPDX expression as people say it: `OFL 1.1`, `GPL 2+ and GUST`. */
const shortLicense = (expression) =>
  expression
    ?.replace(/LicenseRef-|-Font-License|-only|(?<=exception)-[\d.]+|\.0\b/gi, "")
    .replaceAll("-or-later", "+")
    .replaceAll("-", " ")
    .replace(/\b(AND|OR|WITH)\b/g, (word) => word.toLowerCase());

function passes(face, filters) {
  const { shared, style } = face;
  const hundreds = Math.min(Math.max(Math.round(style.weight / 100), 1), 9) * 100;
  return (
    (!filters.category || (style.category ?? "unknown") === filters.category) &&
    (!filters.license || licenses(shared).includes(filters.license)) &&
    (!filters.weight || hundreds === filters.weight) &&
    filters.traits.every((trait) => style.traits.includes(trait)) &&
    (!filters.script || shared.scripts?.includes(filters.script)) &&
    filters.languages.every((tag) => face.set.languages.includes(tag)) &&
    filters.features.every((tag) => hasFeature(shared, tag)) &&
    filters.words.every((word) => face.has(word)) &&
    filters.covers(face.set)
  );
}

/** Folds the names while the user reads, so that the first search needn't. */
function prepareSearch(start = 0) {
  const families = catalog.families.slice(start, start + 1000);
  for (const { faces } of families) faces.forEach((face) => face.searchableNames);
  if (families.length) setTimeout(prepareSearch, 0, start + 1000);
}

const likenessSort = "Likeness";
/** The family that the list is sorted by likeness to. */
const likeness = { model: null, designs: [] };

/** How unlike two families' regular styles are, as the command's `similar` measures it. */
function distance(one, other) {
  if (!other || one.design < 0 || other.design < 0) return 1e6;
  const [left, right] = [one, other].map(({ design }) => (likeness.designs[design] ??= fromBase64(catalog.designs[design])));
  // A design's first byte says which costs hold where it is the model.
  const costs = catalog.designCosts[right[0]];
  let sum = 0;
  for (let index = 0; index < costs.length; index++) sum += costs[index] * Math.abs(left[index + 1] - right[index + 1]);
  return sum;
}

/** Each gives a match a number, and the largest come first. The catalogue is in order of name. */
const sortKeys = {
  Name: null,
  "Most styles": ({ faces }) => faces.length,
  "Most characters": ({ shown }) => shown.shared.characterCount,
  "Most languages": ({ shown }) => shown.set.languages.length,
  "Most features": ({ shown }) => shown.shared.features?.length ?? 0,
  "Largest x-height": ({ shown: { shared: { metrics } } }) => (metrics?.xHeight ?? 0) / (metrics?.unitsPerEm || 1),
  [likenessSort]: ({ family }) => -distance(family, likeness.model),
};

function sorted(matches, key) {
  if (!key) return matches;
  return matches.map((match) => [key(match), match]).sort((a, b) => b[0] - a[0]).map(([, match]) => match);
}

/** Each family that has faces which pass, with the most regular of those to stand for it. */
function matchingFamilies(filters) {
  const oddness = ({ style: font, place }) =>
    (place.obstacle ? 1e6 : 0) + Math.abs(font.width - 100) * 1000 +
    (font.slant === "normal" ? 0 : 900) + Math.abs(font.weight - 400);
  return catalog.families.flatMap((family) => {
    const faces = family.faces.filter((face) => passes(face, filters));
    if (!faces.length) return [];
    const usual = family.faces[family.representative];
    const shown = faces.includes(usual) ? usual : faces.reduce((a, b) => (oddness(b) < oddness(a) ? b : a));
    return [{ family, faces, shown }];
  });
}
