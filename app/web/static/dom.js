// Every node is made here, and text is only ever set with textContent, so no text can become markup.

export const byId = (id) => document.getElementById(id);

/** `name` is a tag with classes, such as "p.muted". A child is a node, text, a list of those, or nothing. */
export function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  return fill(node, ...children);
}

/** The same for a part of a drawing. */
export function svg(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  if (classes.length) node.classList.add(...classes);
  return fill(set(node, attributes), ...children);
}

export function fill(node, ...children) {
  const present = children.flat(Infinity).filter((child) => child || child === 0);
  node.replaceChildren(...present.map((child) => (child instanceof Node ? child : text(child))));
  return node;
}

function text(words) {
  const node = new Text();
  node.textContent = words;
  return node;
}

export function button(name, onClick, ...children) {
  const node = el(name, ...children);
  node.addEventListener("click", onClick);
  return node;
}

/** Shows the message, or hides its place when there is none. */
export function tell(id, message) {
  byId(id).textContent = message;
  byId(id).hidden = !message;
}

export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** A titled part of a result. It can take the focus, so that a screen reader starts there. */
export const card = (name, title, ...children) =>
  set(el(`section.card.${name}`, el("h2", title), ...children), { tabindex: -1, "aria-label": title });
