// What to type for the chosen face, and the size that Dynamic Type gives it.

function fontFaceRule({ descriptor: font }, { fileName, unicodeRange }) {
  const span = (range, value, unit = "") => (Array.isArray(range) ? range : [value]).map((end) => end + unit).join(" ");
  const lines = [
    `font-family: ${cssString(font.family)}`,
    `src: url(${cssString(encodeURIComponent(fileName))})`,
    `font-weight: ${span(font.weightRange, font.weight)}`,
    `font-style: ${font.slant}`,
    (font.widthRange || font.width !== 100) && `font-stretch: ${span(font.widthRange, font.width, "%")}`,
    unicodeRange && `unicode-range: ${unicodeRange}`,
  ];
  return `@font-face {\n${lines.filter(Boolean).map((line) => `  ${line};\n`).join("")}}`;
}

function drawCode(face) {
  const style = catalog.textStyles[$("text-style").selectedIndex];
  const size = Math.min(Math.max(Number($("base-size").value) || 17, 1), 200);
  const standard = style.leadings[catalog.categories.indexOf("L")];
  const scaled = Math.round((size * style.leadings[$("category").selectedIndex]) / standard);
  $("scaled-size").textContent = `${size} pt relative to ${style.name} is ${scaled} pt at ${$("category").value}.`;
  $("scaled").style.fontSize = `${scaled}px`;

  const settings = tagSettings(detail.coordinates);
  const hasMoved = settings !== tagSettings(face.descriptor.coordinates);
  const features = tagSettings(detail.features);
  const { swiftUI, uiKit, css } = face.usage;
  const snippets = {
    SwiftUI: swiftUI.replace(/17, relativeTo: \.body\)$/, `${size}, relativeTo: .${style.name})`),
    UIKit: uiKit.replace(/17\)$/, `${size})`),
    "@font-face": face.files.map((file) => fontFaceRule(face, file)).join("\n"),
    CSS: css + (hasMoved ? ` font-variation-settings: ${settings};` : "") + (features && ` font-feature-settings: ${features};`),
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
