// The filters and the open font stand in the page's address, so that reloading and going back keep them.

const addressFields = ["search", "sample", "size", "sort", "design", "script", "license", "weight", "faces", "grid", "system", "covering"];
/** The filters that take several values, each of which a menu adds as a chip. */
const chipNames = { features: catalog.features, languages: catalog.languages };
const address = { isRestoring: true, timer: 0 };

const usualValue = (field) => (field.options ? field.options[0].value : field.defaultValue);

function setModel(family) {
  likeness.model = family;
  const option = [...$("sort").options].find(({ value }) => value === likenessSort);
  Object.assign(option, { hidden: !family, disabled: !family, text: `Like ${family?.name}` });
}

/** Opening a font is a step of its own, so that going back closes it. */
function storeAddress({ isNewStep = false } = {}) {
  if (address.isRestoring) return;
  const values = new URLSearchParams();
  for (const field of addressFields.map($)) {
    if (field.type === "checkbox" ? field.checked : field.value !== usualValue(field)) values.set(field.id, field.value);
  }
  for (const id of ["traits", ...Object.keys(chipNames)]) for (const value of checkedValues(id)) values.append(id, value);
  if ($("sort").value === likenessSort) values.set("like", likeness.model.name);
  if (list.chosen) values.set("font", list.chosen.postScriptName);
  clearTimeout(address.timer);
  // Browsers limit how often the address may change, and a slider changes it very often.
  if (isNewStep) history.pushState(null, "", `#${values}`);
  else address.timer = setTimeout(() => history.replaceState(null, "", `#${values}`), 50);
}

function restoreAddress() {
  clearTimeout(address.timer);
  address.isRestoring = true;
  const values = new URLSearchParams(location.hash.slice(1));
  setModel(catalog.families.find(({ name }) => name === values.get("like")));
  for (const field of addressFields.map($)) {
    if (field.type === "checkbox") field.checked = values.has(field.id);
    else field.value = values.get(field.id) ?? usualValue(field);
    if (field.options && (field.selectedIndex < 0 || field.selectedOptions[0].disabled)) field.selectedIndex = 0;
  }
  for (const box of $("traits").querySelectorAll("input")) box.checked = values.getAll("traits").includes(box.value);
  for (const [id, names] of Object.entries(chipNames)) {
    const tags = values.getAll(id).filter((tag) => Object.hasOwn(names, tag));
    $(id).replaceChildren(...tags.map((value) => chip(names[value], { value, checked: true })));
  }
  update();
  const name = values.get("font");
  const face = name && catalog.families.flatMap(({ faces }) => faces).find(({ postScriptName }) => postScriptName === name);
  if (face || list.chosen) choose(face || null);
  address.isRestoring = false;
}

addEventListener("popstate", restoreAddress);
