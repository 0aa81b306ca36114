// The starred faces, which the browser remembers, and their comparison.

const favourites = new Set();
const storageKey = `fontdex favourites ${location.pathname}`;
const paragraph =
  "A typeface earns its place in running text. Look at the colour of the paragraph, the rhythm of its word spaces, " +
  "and how easily Il1 and O0 are told apart at 14 pixels.";

/** A browser may refuse storage to a page on disk. The favourites then last as long as the page. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function restoreFavourites() {
  const names = withStorage((storage) => new Set(JSON.parse(storage.getItem(storageKey))));
  for (const family of names?.size ? catalog.families : []) {
    for (const face of family.faces) if (names.has(face.postScriptName)) favourites.add(face);
  }
  showFavourites();
}

function toggleFavourite(face) {
  if (!favourites.delete(face)) favourites.add(face);
  const names = [...favourites].map(({ descriptor }) => descriptor.postScriptName);
  withStorage((storage) => storage.setItem(storageKey, JSON.stringify(names)));
  showFavourites();
}

function star(face, properties) {
  const onclick = (event) => {
    event.stopPropagation();
    toggleFavourite(face);
    // The comparison's cards have just been replaced, and the focus with them.
    if ($("comparison").open) $("close-comparison").focus();
  };
  return element("button", { className: "star", ariaLabel: "Favourite", ariaPressed: favourites.has(face), onclick, ...properties }, "★");
}

function card(face) {
  const [large, small] = [$("size").value, 14].map((size) => {
    const node = element("div", { className: "specimen", dir: "auto" });
    node.style.fontSize = `${size}px`;
    return node;
  });
  drawSpecimen(large, face);
  drawSpecimen(small, face, face.set.sample ? {} : { content: markedText(face, paragraph) });
  const { family, style } = face.descriptor;
  const label = element("div", { className: "label" }, element("b", {}, family), element("span", {}, style), star(face));
  return element("section", { className: "card" }, label, large, small, element("dl", {}, ...definitions(facts(face))));
}

function showFavourites() {
  $("favourite-count").textContent = favourites.size;
  $("compare").ariaLabel = $("compare").title = `Compare ${counted(favourites.size, "favourite", "favourites")}`;
  $("favourite").ariaPressed = favourites.has(list.chosen);
  $("no-favourites").hidden = favourites.size > 0;
  $("copy-favourites").hidden = !favourites.size;
  $("cards").replaceChildren(...($("comparison").open ? [...favourites].map(card) : []));
  renderRows();
}

function compareFavourites() {
  $("comparison").showModal();
  showFavourites();
}

$("favourite").onclick = () => toggleFavourite(list.chosen);
$("compare").onclick = compareFavourites;
$("close-comparison").onclick = () => $("comparison").close();
$("copy-favourites").onclick = ({ target }) =>
  copy([...favourites].map(({ descriptor: font }) => `${font.family} ${font.style} (${font.postScriptName})\n`).join(""), target);
