const STORE = 'lan-squash';

/** What this phone remembers. The key is that of its seat under the invitation with that path. */
export const choices = {
  name: '',
  colour: Math.floor(Math.random() * 10),
  mirrored: false,
  taps: false,
  assist: true,
  path: '',
  key: '',
};

try {
  Object.assign(choices, JSON.parse(localStorage.getItem(STORE) || '{}'));
} catch (unreadable) {
  // A browser may refuse a page any storage. The choices then last until a reload.
}

/** @param {Partial<typeof choices>} changes */
export function choose(changes) {
  Object.assign(choices, changes);
  try {
    localStorage.setItem(STORE, JSON.stringify(choices));
  } catch (refused) {
    // As above.
  }
}
