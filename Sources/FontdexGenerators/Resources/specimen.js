// Drawing text in a face, and never silently in another.

/** Texts in which a feature has something to change. */
const featureSamples = [
  [/^(liga|dlig|clig|hlig)$/, "office fjord act stiff"],
  [/^(frac|afrc)$/, "1/2 3/4 15/16"],
  [/^(tnum|pnum|onum|lnum|zero|numr|dnom|sups|subs|sinf)$/, "1,110 908.67"],
  [/^ordn$/, "1a 2o No."],
  [/^(case|cpsp|c2sc|c2pc|titl)$/, "(HAMBURG–2025)"],
  [/^(ss\d\d|cv\d\d|salt|swsh|cswh)$/, "Quality & Rigor 0146"],
];
/** The features that the filters ask for, which every sample shows. */
const shownFeatures = new Set();
const segmenter = new Intl.Segmenter();

/** Resolves to why the font can't be shown, or to nothing once it can. */
function loadFont(source) {
  if (source.obstacle) return Promise.resolve(source.obstacle);
  const load = async ({ data, url, unicodeRange }) => {
    const font = new FontFace(source.name, data ? fromBase64(data) : `url("${url}")`, { unicodeRange });
    document.fonts.add(await font.load());
  };
  return (source.loading ??= Promise.all(source.files.map(load)).then(
    () => undefined,
    () => "the file has moved, or this browser refuses it",
  ));
}

function hasGlyph(bounds, character) {
  if (/[\p{Default_Ignorable_Code_Point}\p{Cc}\s]/u.test(character)) return true;
  const code = character.codePointAt(0);
  let [low, high] = [0, bounds.length / 2];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (bounds[2 * middle + 1] < code) low = middle + 1;
    else high = middle;
  }
  return bounds[2 * low] <= code;
}

const codeName = (character) => "U+" + character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");

function hasCluster({ bounds }, cluster) {
  const has = (part) => [...part].every((character) => hasGlyph(bounds, character));
  return has(cluster) || [...cluster.normalize("NFC")].every((part) => has(part) || has(part.normalize("NFD")));
}

/** Says whether a set has all of a text. Many fonts share a set, so each is asked once. */
function coverageTest(text) {
  const clusters = [...new Set([...segmenter.segment(text)].map(({ segment }) => segment))];
  const known = new Map();
  return (set) => known.get(set) ?? known.set(set, clusters.every((cluster) => hasCluster(set, cluster))).get(set);
}

/** The text, with each cluster that the face lacks in a mark. */
function markedText(face, text) {
  const nodes = [""];
  for (const { segment } of segmenter.segment(text)) {
    if (hasCluster(face.set, segment)) {
      nodes[nodes.length - 1] += segment;
    } else {
      nodes.push(element("mark", { title: `This font lacks ${[...segment].map(codeName).join(" ")}` }, segment), "");
    }
  }
  return nodes;
}

/** Browsers ignore a whole list in which one tag is invalid. */
function tagSettings(values) {
  const valid = Object.entries(values ?? {}).filter(([tag]) => /^[ -~]{4}$/.test(tag));
  return valid.map(([tag, value]) => `${JSON.stringify(tag)} ${value}`).join(", ");
}

/** The height in ems that the face's glyphs may take up, which in Nastaliq is well over two. */
function extent({ shared: { metrics, scripts } }) {
  const declared = metrics ? (metrics.ascender - metrics.descender) / metrics.unitsPerEm : 0;
  // Words in such scripts climb beyond even the declared height.
  return Math.min((declared || 0) * (scripts?.includes("Arab") && declared > 2 ? 1.3 : 1), 4);
}

/** The filtered language's own name and a date, as the browser writes them in that language. */
function wordsOfLanguage(tag) {
  if (!Intl.DateTimeFormat.supportedLocalesOf(tag).length) return [];
  const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag);
  return [name, new Intl.DateTimeFormat(tag, { dateStyle: "full" }).format(new Date(2030, 1, 27))];
}

const languageSamples = new Map();

/** Words of the filtered languages with their special letters, or the face's letters of the filtered script. */
function filteredScriptSample(face) {
  const tags = checkedValues("languages").filter((tag) => tag !== "en");
  for (const tag of tags) {
    if (!languageSamples.has(tag)) languageSamples.set(tag, [...wordsOfLanguage(tag), catalog.specialLetters[tag]].filter(Boolean).join(" "));
  }
  const words = tags.map((tag) => languageSamples.get(tag)).filter(Boolean);
  if (words.length) return words.join(" ");
  const tag = tags[0] || ($("script").value && `und-${$("script").value}`);
  if (!tag) return null;
  const { language, script: likely } = new Intl.Locale(tag).maximize();
  const script = $("script").value || ({ Hans: "Hani", Hant: "Hani", Jpan: "Hira", Kore: "Hang" }[likely] ?? likely);
  if (script === "Latn" || !Object.hasOwn(catalog.scripts, script)) return null;
  const isLetter = new RegExp(`(?=\\p{L})\\P{Lm}(?<=\\p{Script=${script}})`, "u");
  const { bounds } = face.set;
  const letters = [];
  for (let index = 0; index < bounds.length && letters.length < 24; index += 2) {
    for (let code = bounds[index]; code <= bounds[index + 1] && letters.length < 24; code++) {
      if (isLetter.test(String.fromCodePoint(code))) letters.push(String.fromCodePoint(code));
    }
  }
  const [name = ""] = wordsOfLanguage(language);
  return [...(isLetter.test(name) ? [name] : []), ...letters].join(" ");
}

function sampleText(face, features) {
  if (face.place.part) return $("sample").value || face.set.sample || catalog.sample;
  const own = $("sample").value || filteredScriptSample(face) || face.set.sample;
  const tags = Object.keys(features).filter((tag) => features[tag]);
  const telling = featureSamples.filter(([pattern]) => tags.some((tag) => pattern.test(tag))).map(([, text]) => text);
  return own || [...telling, catalog.sample].join(" ");
}

const filteredFeatures = () => Object.fromEntries([...shownFeatures].map((tag) => [tag, 1]));

function drawSpecimen(node, face, { coordinates = face.descriptor.coordinates, features = filteredFeatures(), content } = {}) {
  node.replaceChildren(...(content ?? markedText(face, sampleText(face, features))));
  const isInPart = (character) => !hasGlyph(face.set.bounds, character) || /\s/.test(character) || face.place.part.includes(character);
  if (face.place.part && ![...node.textContent].every(isInPart)) {
    node.face = null;
    node.dataset.state = "unavailable";
    return node.replaceChildren(element("small", {}, "The page has only this face’s usual sample; a page with the fonts embedded shows any text."));
  }
  node.lang = checkedValues("languages")[0] ?? "";
  node.style.fontFamily = face.source.name;
  node.style.fontVariationSettings = tagSettings(coordinates);
  node.style.fontFeatureSettings = tagSettings(features);
  node.style.setProperty("--extent", extent(face));
  if (node.face === face && node.dataset.state === "shown") return;
  node.face = face;
  node.dataset.state = "loading";
  // A row that only flies past during a scroll is gone again before its font is asked for.
  setTimeout(async () => {
    if (!node.isConnected) return;
    const obstacle = await loadFont(face.source);
    if (node.face !== face) return;
    node.dataset.state = obstacle ? "unavailable" : "shown";
    if (obstacle) node.replaceChildren(element("small", {}, `Can’t be shown: ${obstacle}.`));
  }, face.source.loading ? 0 : 30);
}
