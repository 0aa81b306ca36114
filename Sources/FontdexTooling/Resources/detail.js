// The panel for the chosen face.

let chosenCoordinates = {};

function choose(face) {
  list.chosen = face;
  $("detail").hidden = !face;
  renderRows();
  if (!face) return $("list").focus();

  const font = face.descriptor;
  chosenCoordinates = { ...font.coordinates };
  $("detail-name").textContent = font.fullName;
  const faces = face.family.faces;
  const title = ({ descriptor: { style, path } }) =>
    faces.filter((other) => other.descriptor.style === style).length > 1 ? `${style} (${path.split("/").pop()})` : style;
  $("style").replaceChildren(...faces.map((other, index) => new Option(title(other), index, false, other === face)));
  $("axes").replaceChildren(...(font.axes ?? []).filter((axis) => !axis.hidden && axis.min < axis.max).map(axisSlider));
  $("descriptor").replaceChildren(
    ...Object.entries({ family: 0, style: 0, postScriptName: 0, weight: 0, width: 0, slant: 0, ...font })
      .filter(([, value]) => describe(value))
      .flatMap(([key, value]) => [element("dt", {}, key), element("dd", {}, describe(value))]),
  );
  drawDetail();
  // At a phone's width the panel covers the list.
  if (getComputedStyle($("detail")).position === "fixed" && !$("detail").contains(document.activeElement)) $("close").focus();
}

function describe(value) {
  if (Array.isArray(value)) return value.map((item) => (item.tag ? `${item.tag} ${item.min}–${item.max}` : item)).join(", ");
  return typeof value === "object" ? Object.entries(value).map((pair) => pair.join(" ")).join(", ") : String(value);
}

function axisSlider(axis) {
  const value = element("output", {}, chosenCoordinates[axis.tag]);
  const step = axis.max - axis.min > 20 ? 1 : 0.01;
  const slider = element("input", { type: "range", min: axis.min, max: axis.max, step, value: chosenCoordinates[axis.tag] });
  slider.oninput = () => {
    value.value = chosenCoordinates[axis.tag] = Number(slider.value);
    drawDetail();
  };
  return element("label", { className: "axis" }, axis.name, slider, value);
}

function drawDetail() {
  const face = list.chosen;
  if (!face) return;
  const style = catalog.textStyles[$("text-style").selectedIndex];
  const size = Math.min(Math.max(Number($("base-size").value) || 17, 1), 200);
  const standard = style.leadings[catalog.categories.indexOf("L")];
  const scaled = Math.round((size * style.leadings[$("category").selectedIndex]) / standard);
  $("scaled-size").textContent = `${size} pt relative to ${style.name} is ${scaled} pt at ${$("category").value}.`;
  $("scaled").style.fontSize = `${scaled}px`;
  for (const id of ["preview", "scaled"]) drawSpecimen($(id), face, chosenCoordinates);

  const settings = variationSettings(chosenCoordinates);
  const hasMoved = settings !== variationSettings(face.descriptor.coordinates);
  const { swiftUI, uiKit, css } = face.usage;
  const snippets = {
    SwiftUI: swiftUI.replace(/17, relativeTo: \.body\)$/, `${size}, relativeTo: .${style.name})`),
    UIKit: uiKit.replace(/17\)$/, `${size})`),
    CSS: hasMoved ? `${css} font-variation-settings: ${settings};` : css,
  };
  $("usage").replaceChildren(
    ...Object.entries(snippets).map(([name, code]) => {
      const button = element("button", { className: "quiet", ariaLabel: `Copy for ${name}` }, "Copy");
      button.onclick = () => copy(code, button);
      return element("div", { className: "snippet" }, element("b", {}, name), button, element("code", {}, code));
    }),
  );
}

async function copy(text, button) {
  const title = (button.dataset.title ??= button.textContent);
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Not allowed; select it instead";
  }
  setTimeout(() => (button.textContent = title), 1500);
}

$("text-style").append(...catalog.textStyles.map(({ name }) => new Option(name, name, name === "body", name === "body")));
$("category").append(...catalog.categories.map((name) => new Option(name, name, name === "L", name === "L")));
for (const id of ["base-size", "text-style", "category"]) $(id).addEventListener("input", drawDetail);
$("style").onchange = () => choose(list.chosen.family.faces[$("style").value]);
$("close").onclick = () => choose(null);
$("copy-descriptor").onclick = ({ target }) => copy(JSON.stringify(list.chosen.descriptor, null, 2), target);
