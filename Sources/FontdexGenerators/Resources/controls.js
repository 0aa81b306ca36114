// The search field, the filters and the keys that work anywhere.

let matches = [];

function fillFilters() {
  const styles = catalog.styles.map(([style]) => style);
  const distinct = (values) => [...new Set(values)];
  const fill = (id, values, name = (value) => value) => {
    const options = distinct(values).map((value) => new Option(name(value) ?? value, value));
    $(id).append(...options.sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true })));
  };
  const weights = ["Thin", "Extra Light", "Light", "Regular", "Medium", "Semibold", "Bold", "Extra Bold", "Black"];
  $("sort").append(...Object.keys(sortKeys).map((name) => new Option(name, name)));
  $("weight").append(...weights.map((name, index) => new Option(`${index + 1}00 ${name}`, `${index + 1}00`)));
  $("traits").append(...distinct(styles.flatMap((style) => style.traits)).sort().map((value) => chip(value, { value })));
  fill("design", styles.map((style) => style.category ?? "unknown"));
  fill("license", catalog.shared.flatMap(licenses), shortLicense);
  fill("script", catalog.shared.flatMap((font) => font.scripts ?? []), (code) => catalog.scripts[code]);
  fill("language", catalog.languageLists.flat(), (tag) => catalog.languages[tag]);
  fill("feature", Object.keys(catalog.features), (tag) => catalog.features[tag]);
}

const checkedValues = (id) => [...$(id).querySelectorAll(":checked")].map((box) => box.value);

function update() {
  shownFeatures.clear();
  for (const tag of checkedValues("features")) shownFeatures.add(tag);
  const filters = {
    category: $("design").value,
    license: $("license").value,
    weight: Number($("weight").value),
    traits: checkedValues("traits"),
    script: $("script").value,
    languages: checkedValues("languages"),
    covers: $("covering").checked ? coverageTest($("sample").value) : () => true,
    features: [...shownFeatures],
  };
  matches = sorted(search($("search").value, filters), sortKeys[$("sort").value]);
  const faceCount = matches.reduce((sum, match) => sum + match.faces.length, 0);
  $("count").textContent = `${counted(matches.length, "family", "families")}, ${counted(faceCount, "font", "fonts")}`;
  redraw();
}

function redraw() {
  $("size-value").value = `${$("size").value} px`;
  showFamilies(matches);
  drawDetail();
  storeAddress();
}

for (const id of ["search", "filters"]) $(id).addEventListener("input", update);
$("size").addEventListener("input", redraw);
$("sample").addEventListener("input", () => ($("covering").checked ? update() : redraw()));
$("sort").oninput = () => ($("list").scrollTop = 0);
for (const [id, names] of Object.entries(chipNames)) {
  $(id.slice(0, -1)).oninput = ({ target }) => {
    const box = [...$(id).querySelectorAll("input")].find(({ value }) => value === target.value);
    if (box) box.checked = true;
    else if (target.value) $(id).append(chip(names[target.value], { value: target.value, checked: true }));
    target.value = "";
  };
}
$("filters").onreset = () => {
  $("search").value = "";
  for (const id of Object.keys(chipNames)) $(id).replaceChildren();
  // The form empties its fields only after this event.
  setTimeout(update);
};
$("filters").onsubmit = (event) => event.preventDefault();
$("filters-toggle").onclick = ({ target }) => (target.ariaExpanded = $("filters").classList.toggle("open"));
$("search").onkeydown = (event) => {
  if (event.key !== "ArrowDown" && event.key !== "Enter") return;
  event.preventDefault();
  $("list").focus();
  moveActive(0);
};
document.onkeydown = (event) => {
  // The dialog closes itself.
  if ($("comparison").open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape" && list.chosen) choose(null);
  if (event.target.matches("[type=text], [type=search]")) return;
  const face = list.chosen ?? list.entries[list.active]?.face;
  if (event.key === "/") {
    $("search").select();
    $("search").focus();
  } else if (event.target.matches("select")) {
    return;
  } else if (event.key === "f" && face) {
    toggleFavourite(face);
  } else if (event.key === "c") {
    compareFavourites();
  } else {
    return;
  }
  event.preventDefault();
};

fillFilters();
restoreAddress();
restoreFavourites();
setTimeout(prepareSearch, 100);
