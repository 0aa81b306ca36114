// The panel for the chosen face.

const detail = { coordinates: {}, features: {}, characterLimit: 0, choices: [] };
const choiceLimit = 200;
const characterPage = 160;
/** Browsers apply these unless they are told not to. */
const defaultFeatures = ["calt", "clig", "kern", "liga"];
const waterfallSizes = [12, 14, 17, 20, 24, 32, 48];

/** A button that shows another face, and opens it. */
function choice(face, title) {
  const specimen = element("div", { className: "specimen", dir: "auto", ariaHidden: "true" });
  const onclick = () => {
    if (face.family !== list.chosen.family) $("detail").scrollTop = 0;
    choose(face);
    $("styles").querySelector("[aria-current=true]")?.focus({ preventScroll: true });
  };
  detail.choices.push([specimen, face]);
  return element("button", { ariaCurrent: face === list.chosen, onclick }, element("span", {}, title), specimen);
}

function choose(face) {
  const opens = face && face.family !== list.chosen?.family && !(list.chosen && document.activeElement === $("list"));
  list.chosen = face;
  storeAddress({ isNewStep: opens });
  $("detail").hidden = !face;
  renderRows();
  if (!face) return $("list").focus();

  const font = face.descriptor;
  Object.assign(detail, { coordinates: { ...font.coordinates }, features: filteredFeatures(), characterLimit: characterPage });
  $("detail-name").textContent = font.fullName;
  $("favourite").ariaPressed = favourites.has(face);
  $("facts").replaceChildren(...definitions(facts(face)));
  const faces = face.family.faces;
  const title = ({ descriptor: { style, path } }) =>
    faces.filter((other) => other.style.style === style).length > 1 ? `${style} (${path})` : style;
  detail.choices = [];
  $("styles").replaceChildren(...faces.slice(0, choiceLimit).map((other) => choice(other, title(other))));
  $("style-count").textContent = faces.length;
  $("style-section").hidden = faces.length < 2;
  const others = matches.filter(({ family }) => family !== face.family && family.design >= 0 && face.family.design >= 0);
  const nearest = sorted(others, ({ family }) => -distance(family, face.family)).slice(0, 5);
  $("alike").replaceChildren(...nearest.map(({ family, shown }) => choice(shown, family.name)));
  $("alike-section").hidden = !nearest.length;
  $("axes").replaceChildren(...(font.axes ?? []).filter((axis) => !axis.hidden && axis.min < axis.max).map(axisSlider));
  $("switches").replaceChildren(...(font.features ?? []).filter((tag) => Object.hasOwn(catalog.features, tag)).map(featureSwitch));
  $("feature-section").hidden = !$("switches").children.length;
  $("descriptor").replaceChildren(...definitions({ family: 0, style: 0, postScriptName: 0, weight: 0, width: 0, slant: 0, ...font }));
  drawDetail();
  // At a phone's width the panel covers the list.
  if (getComputedStyle($("detail")).position === "fixed" && !$("detail").contains(document.activeElement)) $("close").focus();
}

function facts({ descriptor: font, copies, set, rare }) {
  const scripts = (font.scripts ?? []).map((code) => catalog.scripts[code] ?? code).join(", ");
  const languages = set.languages.length;
  return {
    Designer: font.designer ?? font.manufacturer ?? "Not stated",
    Licence: shortLicense(font.license) ?? font.licenseURL ?? "Not stated",
    Scripts: scripts + (languages ? ` (${counted(languages, "language", "languages")})` : ""),
    File: font.path + (rare?.subsets ? `, and ${counted(rare.subsets.length - 1, "other subset", "other subsets")}` : "") + (copies > 1 ? `, and ${counted(copies - 1, "more copy", "more copies")}` : ""),
  };
}

function definitions(values) {
  const describe = (value) => {
    if (Array.isArray(value)) return value.map((item) => (item.tag ? `${item.tag} ${item.min}–${item.max}` : item)).join(", ");
    return typeof value === "object" ? Object.entries(value).map((pair) => pair.join(" ")).join(", ") : String(value);
  };
  return Object.entries(values)
    .filter(([, value]) => describe(value))
    .flatMap(([key, value]) => [element("dt", {}, key), element("dd", {}, describe(value))]);
}

function axisSlider(axis) {
  const value = element("output", {}, detail.coordinates[axis.tag]);
  const step = axis.max - axis.min > 20 ? 1 : 0.01;
  const slider = element("input", { type: "range", min: axis.min, max: axis.max, step, value: detail.coordinates[axis.tag] });
  slider.oninput = () => {
    value.value = detail.coordinates[axis.tag] = Number(slider.value);
    drawDetail();
  };
  return element("label", { className: "axis" }, axis.name, slider, value);
}

function featureSwitch(tag) {
  const isDefault = defaultFeatures.includes(tag);
  const oninput = ({ target: { checked } }) => {
    if (checked === isDefault) delete detail.features[tag];
    else detail.features[tag] = Number(checked);
    drawDetail();
  };
  const own = list.chosen.featureNames.get(tag);
  const node = chip(own ? `${own} (${tag})` : catalog.features[tag], { value: tag, checked: isDefault || tag in detail.features, oninput });
  return Object.assign(node, { title: tag });
}

function characterCells(face) {
  const { bounds } = face.set;
  const cells = [];
  let total = 0;
  for (let index = 0; index < bounds.length; index += 2) {
    total += bounds[index + 1] - bounds[index] + 1;
    for (let code = bounds[index]; code <= bounds[index + 1] && cells.length <= detail.characterLimit; code++) {
      const character = String.fromCodePoint(code);
      if (!/[\p{Cc}\p{Cs}\s]/u.test(character)) cells.push(element("span", { title: codeName(character) }, character));
    }
  }
  $("character-count").textContent = total.toLocaleString("en");
  $("more-characters").hidden = cells.length <= detail.characterLimit;
  return cells.slice(0, detail.characterLimit);
}

function drawDetail() {
  const face = list.chosen;
  if (!face) return;
  for (const node of $("detail").querySelectorAll("#preview, #scaled, #waterfall .specimen")) drawSpecimen(node, face, detail);
  drawSpecimen($("characters"), face, { ...detail, content: characterCells(face) });
  for (const [node, other] of detail.choices) drawSpecimen(node, other);
  drawCode(face);
}

for (const size of waterfallSizes) {
  const line = element("div", { className: "specimen", dir: "auto", ariaHidden: "true" });
  line.style.fontSize = `${size}px`;
  $("waterfall").append(element("span", {}, size), line);
}
$("more-characters").onclick = () => {
  detail.characterLimit *= 2;
  drawDetail();
};
$("sort-alike").onclick = () => {
  setModel(list.chosen.family);
  $("sort").value = likenessSort;
  $("list").scrollTop = 0;
  update();
  if (getComputedStyle($("detail")).position === "fixed") choose(null);
};
$("close").onclick = () => choose(null);
$("copy-descriptor").onclick = ({ target }) => copy(JSON.stringify(list.chosen.descriptor, null, 2), target);
