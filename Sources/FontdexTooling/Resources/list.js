// The scrolling list. Only the rows in view exist, so only their fonts are loaded.

const list = { entries: [], nodes: new Map(), active: -1, chosen: null };

function showFamilies(matches) {
  const size = Number($("size").value);
  const rowHeight = 38 + Math.round(size * 1.7);
  const anchor = list.entries.find((entry) => entry.face && entry.top + entry.height > $("list").scrollTop);
  let [top, initial] = [0, null];
  const entries = [];
  const add = (entry, height) => {
    entries.push({ ...entry, top, height });
    top += height;
  };
  for (const { family, faces, shown } of matches) {
    if (family.initial !== initial) add({ letter: (initial = family.initial) }, 40);
    if ($("faces").checked) faces.forEach((face) => add({ face, note: face.descriptor.style }, rowHeight));
    else add({ face: shown, note: faces.length > 1 ? `${faces.length} styles` : shown.descriptor.style }, rowHeight);
  }
  Object.assign(list, { entries, nodes: new Map(), active: -1 });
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
  const format = [...kinds, font.container === "sfnt" ? font.outlines : font.container].filter(Boolean).join(" · ");
  const label = element(
    "div", { className: "label" },
    element("b", {}, font.family), element("span", {}, note), element("span", { className: "format" }, format),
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
  const [top, bottom] = [$("list").scrollTop - 100, $("list").scrollTop + $("list").clientHeight + 100];
  list.entries.forEach((entry, index) => {
    let node = list.nodes.get(index);
    if (entry.top + entry.height < top || entry.top > bottom) {
      node?.remove();
      return list.nodes.delete(index);
    }
    if (!node) {
      node = entry.face ? makeRow(entry, index) : element("div", { className: "letter", ariaHidden: "true" }, entry.letter);
      Object.assign(node.style, { top: `${entry.top}px`, height: `${entry.height}px` });
      list.nodes.set(index, node);
      $("rows").insertBefore(node, list.nodes.get(Math.min(...[...list.nodes.keys()].filter((key) => key > index))) ?? null);
    }
    if (!entry.face) return;
    node.ariaSelected = $("faces").checked ? entry.face === list.chosen : entry.face.family === list.chosen?.family;
    node.classList.toggle("active", index === list.active);
  });
  if (list.nodes.has(list.active)) $("list").setAttribute("aria-activedescendant", `row${list.active}`);
  else $("list").removeAttribute("aria-activedescendant");
}

/** Moves the keyboard's place by some rows. An open detail panel follows it. */
function moveActive(steps) {
  const rows = list.entries.flatMap((entry, index) => (entry.face ? [index] : []));
  if (!rows.length) return;
  list.active = rows[Math.min(Math.max(rows.indexOf(list.active) + steps, 0), rows.length - 1)];
  const { top, height, face } = list.entries[list.active];
  const view = $("list");
  view.scrollTop = Math.max(Math.min(view.scrollTop, top - 40), top + height - view.clientHeight);
  if (list.chosen) choose(face);
  else renderRows();
}

$("list").addEventListener("scroll", renderRows);
new ResizeObserver(renderRows).observe($("list"));
$("list").addEventListener("keydown", (event) => {
  const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 6, PageUp: -6, Home: -Infinity, End: Infinity }[event.key];
  if (!steps && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  moveActive(steps ?? 0);
  if (!steps && list.active >= 0) choose(list.entries[list.active].face);
});
