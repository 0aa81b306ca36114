// The search field, the filters and the keys that work anywhere.

function fillFilters() {
  const fonts = catalog.families.flatMap((family) => family.faces.map((face) => face.descriptor));
  const weights = ["Thin", "Extra Light", "Light", "Regular", "Medium", "Semibold", "Bold", "Extra Bold", "Black"];
  const designs = [...new Set(fonts.map((font) => font.category ?? "unknown"))].sort();
  $("design").append(...designs.map((name) => new Option(name, name)));
  $("weight").append(...weights.map((name, index) => new Option(`${index + 1}00 ${name}`, `${index + 1}00`)));
  for (const trait of [...new Set(fonts.flatMap((font) => font.traits))].sort()) {
    $("traits").append(element("label", { className: "chip" }, element("input", { type: "checkbox", value: trait }), trait));
  }
  const tags = [...new Set(catalog.sets.flatMap((set) => set.languages))];
  tags.sort((a, b) => catalog.languages[a].localeCompare(catalog.languages[b], "en"));
  $("language").append(...tags.map((tag) => new Option(catalog.languages[tag], tag)));
  const features = [...new Set(fonts.flatMap((font) => font.features ?? []))].sort();
  $("feature").append(...features.map((tag) => new Option(tag, tag)));
}

function update() {
  const matches = matchingFamilies({
    words: $("search").value.split(/\s+/).map(fold).filter(Boolean),
    category: $("design").value,
    weight: Number($("weight").value),
    traits: [...$("traits").querySelectorAll(":checked")].map((box) => box.value),
    language: $("language").value,
    feature: $("feature").value,
  });
  const faceCount = matches.reduce((sum, match) => sum + match.faces.length, 0);
  $("count").textContent = `${counted(matches.length, "family", "families")}, ${counted(faceCount, "font", "fonts")}`;
  $("size-value").value = `${$("size").value} px`;
  showFamilies(matches);
  drawDetail();
}

for (const id of ["search", "sample", "size", "filters"]) $(id).addEventListener("input", update);
$("filters").onreset = () => {
  $("search").value = "";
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
  if (event.key === "Escape" && list.chosen) choose(null);
  if (event.key !== "/" || event.target.matches("[type=text], [type=search]")) return;
  event.preventDefault();
  $("search").select();
  $("search").focus();
};

fillFilters();
update();
