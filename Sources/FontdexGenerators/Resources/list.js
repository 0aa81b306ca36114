// The scrolling list. Only the rows in view exist, so only their fonts are loaded.

const list = { entries: [], rows: [], columns: 1, nodes: new Map(), active: -1, chosen: null };

function firstEntryBelow(position) {
  let [low, high] = [0, list.entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list.entries[middle].top + list.entries[middle].height <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** In ems, as the style sheet lays a row out: the tallest scripts get more room above. */
function sampleHeight(face) {
  const height = extent(face);
  return Math.max(1.7, height) + Math.max(0, (height - 3) * 2);
}

const columnCount = () => ($("grid").checked ? Math.max(Math.floor($("list").clientWidth / (7 * $("size").value + 56)), 1) : 1);

function showFamilies(matches) {
  const size = Number($("size").value);
  const anchor = list.entries.slice(firstEntryBelow($("list").scrollTop)).find((entry) => entry.face);
  const isGrid = $("grid").checked;
  const [showsFaces, showsLetters] = [$("faces").checked, !sortKeys[$("sort").value] && !isGrid];
  const columns = columnCount();
  let [top, initial] = [0, null];
  const [entries, rows] = [[], []];
  const add = (face, note, letter) => {
    const height = isGrid ? 60 + size * 4 : face ? 38 + Math.round(size * sampleHeight(face)) : 40;
    const column = entries.length % columns;
    if (face) rows.push(entries.length);
    if (column === 0) top += height;
    entries.push({ face, note, letter, top: top - height, height, column });
  };
  for (const { family, faces, shown } of matches) {
    if (showsLetters && family.initial !== initial) add(null, null, (initial = family.initial));
    if (showsFaces) faces.forEach((face) => add(face, face.style.style));
    else add(shown, faces.length > 1 ? `${faces.length} styles` : shown.style.style);
  }
  Object.assign(list, { entries, rows, columns, nodes: new Map(), active: -1 });
  $("rows").classList.toggle("grid", isGrid);
  $("rows").replaceChildren();
  $("rows").style.height = `${top}px`;
  $("rows").style.setProperty("--size", `${size}px`);
  $("empty").hidden = entries.length > 0;
  if ($("list").scrollTop > 0) {
    $("list").scrollTop = entries.find((entry) => entry.face && entry.face.family === anchor?.face.family)?.top ?? 0;
  }
  renderRows();
}

function makeRow({ face, note }, index) {
  const font = face.descriptor;
  const kinds = font.traits.filter((trait) => ["variable", "color", "monospace"].includes(trait));
  const format = [...new Set([font.category, ...kinds]), shortLicense(font.license)].filter(Boolean).join(" · ");
  const label = element(
    "div", { className: "label" },
    element("b", {}, face.family.name), element("span", {}, note), element("span", { className: "format" }, format),
    star(face, { tabIndex: -1 }),
  );
  const specimen = element("div", { className: "specimen", dir: "auto", ariaHidden: "true" });
  if ($("system").checked) specimen.append($("sample").value || font.fullName);
  else drawSpecimen(specimen, face);
  const onclick = () => {
    list.active = index;
    choose(face);
  };
  return element("div", { className: "row", role: "option", id: `row${index}`, onclick }, label, specimen);
}

function renderRows() {
  const first = firstEntryBelow($("list").scrollTop - 100);
  const last = Math.min(firstEntryBelow($("list").scrollTop + $("list").clientHeight + 100) + list.columns - 1, list.entries.length - 1);
  for (const [index, node] of list.nodes) {
    if (index >= first && index <= last) continue;
    node.remove();
    list.nodes.delete(index);
  }
  for (let index = last; index >= first; index--) {
    const entry = list.entries[index];
    let node = list.nodes.get(index);
    if (!node) {
      node = entry.face ? makeRow(entry, index) : element("div", { className: "letter", ariaHidden: "true" }, entry.letter);
      Object.assign(node.style, { top: `${entry.top}px`, height: `${entry.height}px` });
      Object.assign(node.style, { left: `${(100 * entry.column) / list.columns}%`, width: `${100 / list.columns}%` });
      list.nodes.set(index, node);
      $("rows").insertBefore(node, list.nodes.get(index + 1) ?? null);
    }
    if (!entry.face) continue;
    node.ariaSelected = $("faces").checked ? entry.face === list.chosen : entry.face.family === list.chosen?.family;
    node.classList.toggle("active", index === list.active);
    node.querySelector(".star").ariaPressed = favourites.has(entry.face);
  }
  if (list.nodes.has(list.active)) $("list").setAttribute("aria-activedescendant", `row${list.active}`);
  else $("list").removeAttribute("aria-activedescendant");
}

/** Moves the keyboard's place by some rows. An open detail panel follows it. */
function moveActive(steps) {
  const { rows } = list;
  if (!rows.length) return;
  list.active = rows[Math.min(Math.max(rows.indexOf(list.active) + steps, 0), rows.length - 1)];
  const { top, height, face } = list.entries[list.active];
  const view = $("list");
  view.scrollTop = Math.max(Math.min(view.scrollTop, top - 40), top + height - view.clientHeight);
  if (list.chosen) choose(face);
  else renderRows();
}

$("list").addEventListener("scroll", renderRows);
new ResizeObserver(() => (columnCount() === list.columns ? renderRows() : showFamilies(matches))).observe($("list"));
$("list").addEventListener("keydown", (event) => {
  const { columns } = list;
  const sideways = columns > 1 ? { ArrowRight: 1, ArrowLeft: -1 } : {};
  const steps = { ...sideways, ArrowDown: columns, ArrowUp: -columns, PageDown: 6 * columns, PageUp: -6 * columns, Home: -Infinity, End: Infinity }[event.key];
  if (!steps && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  moveActive(steps ?? 0);
  if (!steps && list.active >= 0) choose(list.entries[list.active].face);
});
