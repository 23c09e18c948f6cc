/**
 * The page's element with this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page lacks #${id}`);
  }
  return found;
}

/**
 * A new element. Its strings stay text, whatever they hold.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {...(string | Node)} parts
 */
export function make(tag, ...parts) {
  const made = document.createElement(tag);
  made.append(...parts);
  return made;
}

/**
 * @param {HTMLElement} element
 * @param {Paint | undefined} paint
 */
export function paintIn(element, paint) {
  if (paint) {
    element.style.setProperty('--fill', paint.fill);
    element.style.setProperty('--ink', paint.ink);
  }
  return element;
}

/**
 * The buttons that have this data attribute, with its value.
 * @param {string} name
 */
export function buttonsWith(name) {
  return Array.from(document.querySelectorAll('button')).flatMap((button) => {
    const value = button.dataset[name];
    return value ? [{ button, value }] : [];
  });
}
