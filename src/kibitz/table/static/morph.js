// Redrawing in place keeps focus, scrolling, open dialogs and running animations.

function key(node) {
  const { piece, dialog, fresh, key } = node.dataset ?? {};
  return `${node.nodeName} ${node.id || (piece ?? dialog ?? fresh ?? key ?? "")}`;
}

/** Makes the children of `live` the same as those of `fresh`. */
export function morph(live, fresh) {
  const wanted = [...fresh.childNodes];
  const spare = new Map();
  for (const node of live.childNodes) {
    const name = key(node);
    if (!spare.has(name)) spare.set(name, []);
    spare.get(name).push(node);
  }
  const kept = wanted.map((node) => spare.get(key(node))?.shift());
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());

  let cursor = live.firstChild;
  wanted.forEach((node, index) => {
    const old = kept[index];
    // Moving an element would close it or take its focus, so the text before it gives way instead.
    while (old instanceof Element && cursor instanceof Text) {
      const text = cursor;
      cursor = cursor.nextSibling;
      text.remove();
    }
    if (old && old === cursor) cursor = cursor.nextSibling;
    else live.insertBefore(old ?? node, cursor);
    if (old) update(old, node);
  });
}

function update(live, fresh) {
  if (live instanceof HTMLTemplateElement) return live.replaceWith(fresh);
  if (live.classList?.contains("fresh") && live.dataset.fresh === fresh.dataset.fresh) fresh.classList.add("fresh");
  if (live.isEqualNode(fresh)) return;
  if (!(live instanceof Element)) return void (live.nodeValue = fresh.nodeValue);
  const local = live.matches("details") ? "open" : live.matches(".kb-viewport") ? "style" : null;
  for (const { name } of [...live.attributes]) {
    if (name !== local && !fresh.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== local && live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  if (live.type === "range") live.value = fresh.value;
  morph(live, fresh);
}
