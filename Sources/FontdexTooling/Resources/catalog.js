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

for (const family of catalog.families) {
  for (const face of family.faces) face.family = family;
}

function searchableNames(face) {
  const font = face.descriptor;
  const names = [font.family, font.style, font.fullName, font.postScriptName, font.designer ?? ""];
  return (face.names ??= names.concat(font.familyAliases ?? [], font.faceAliases ?? []).map(fold).join("\n"));
}

/** Digits that have one width already need no feature for it. */
const hasFeature = (font, tag) => font.features?.includes(tag) || (tag === "tnum" && font.hasTabularDigits);

function passes(face, filters) {
  const font = face.descriptor;
  const hundreds = Math.min(Math.max(Math.round(font.weight / 100), 1), 9) * 100;
  return (
    (!filters.category || (font.category ?? "unknown") === filters.category) &&
    (!filters.license || (font.license ?? "unknown") === filters.license) &&
    (!filters.weight || hundreds === filters.weight) &&
    filters.traits.every((trait) => font.traits.includes(trait)) &&
    (!filters.script || font.scripts?.includes(filters.script)) &&
    (!filters.language || catalog.sets[face.set].languages.includes(filters.language)) &&
    filters.features.every((tag) => hasFeature(font, tag)) &&
    filters.words.every((word) => searchableNames(face).includes(word))
  );
}

/** Each gives a match a number, and the largest come first. The catalogue is in order of name. */
const sortKeys = {
  Name: null,
  "Most styles": ({ faces }) => faces.length,
  "Most characters": ({ shown }) => shown.descriptor.characterCount,
  "Most languages": ({ shown }) => catalog.sets[shown.set].languages.length,
  "Most features": ({ shown }) => shown.descriptor.features?.length ?? 0,
  "Largest x-height": ({ shown: { descriptor: { metrics } } }) => (metrics?.xHeight ?? 0) / (metrics?.unitsPerEm || 1),
};

function sorted(matches, key) {
  if (!key) return matches;
  return matches.map((match) => [key(match), match]).sort((a, b) => b[0] - a[0]).map(([, match]) => match);
}

/** Each family that has faces which pass, with the most regular of those to stand for it. */
function matchingFamilies(filters) {
  const oddness = ({ descriptor: font, source }) =>
    (catalog.sources[source].obstacle ? 1e6 : 0) + Math.abs(font.width - 100) * 1000 +
    (font.slant === "normal" ? 0 : 900) + Math.abs(font.weight - 400);
  return catalog.families.flatMap((family) => {
    const faces = family.faces.filter((face) => passes(face, filters));
    if (!faces.length) return [];
    const usual = family.faces[family.representative];
    const shown = faces.includes(usual) ? usual : faces.reduce((a, b) => (oddness(b) < oddness(a) ? b : a));
    return [{ family, faces, shown }];
  });
}
