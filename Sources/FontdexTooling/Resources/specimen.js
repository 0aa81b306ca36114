// Drawing text in a face, and never silently in another.

const defaultSample = "Sphinx of black quartz, judge my vow";
const segmenter = new Intl.Segmenter();

/** Resolves to why the font can't be shown, or to nothing once it can. */
function loadFont(number) {
  const source = catalog.sources[number];
  if (source.obstacle) return Promise.resolve(source.obstacle);
  if (!source.loading) {
    const data = source.data
      ? Uint8Array.from(atob(source.data), (character) => character.charCodeAt(0))
      : source.urls.map((url) => `url("${url}")`).join(", ");
    const font = new FontFace(`font${number}`, data);
    source.loading = font.load().then(
      () => void document.fonts.add(font),
      () => "the file has moved, or this browser refuses it",
    );
  }
  return source.loading;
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

/** The text, with each cluster that the face lacks in a mark. */
function markedText(face, text) {
  const bounds = catalog.sets[face.set].bounds;
  const has = (part) => [...part].every((character) => hasGlyph(bounds, character));
  const nodes = [""];
  for (const { segment } of segmenter.segment(text)) {
    if (has(segment) || [...segment.normalize("NFC")].every((part) => has(part) || has(part.normalize("NFD")))) {
      nodes[nodes.length - 1] += segment;
    } else {
      const codes = [...segment].map((part) => "U+" + part.codePointAt(0).toString(16).toUpperCase().padStart(4, "0"));
      nodes.push(element("mark", { title: `This font lacks ${codes.join(" ")}` }, segment), "");
    }
  }
  return nodes;
}

/** Browsers ignore a whole list in which one tag is invalid. */
function variationSettings(coordinates) {
  const valid = Object.entries(coordinates ?? {}).filter(([tag]) => /^[ -~]{4}$/.test(tag));
  return valid.map(([tag, value]) => `${JSON.stringify(tag)} ${value}`).join(", ");
}

function drawSpecimen(node, face, coordinates = face.descriptor.coordinates) {
  const text = $("sample").value || (catalog.sets[face.set].sample ?? defaultSample);
  node.replaceChildren(...markedText(face, text));
  node.style.fontFamily = `font${face.source}`;
  node.style.fontVariationSettings = variationSettings(coordinates);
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
  }, catalog.sources[face.source].loading ? 0 : 30);
}
