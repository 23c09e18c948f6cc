import { buttonsWith, byId, make, paintIn } from './dom.js';

/**
 * Puts the host's words on the page.
 * @param {Status} status
 * @param {Paint[]} palette
 */
export function showStatus(status, palette) {
  paintIn(byId('playing', HTMLElement), palette[status.colour]);
  byId('me', HTMLElement).textContent = status.name;
  byId('place', HTMLElement).textContent = status.place;
  byId('swing', HTMLElement).textContent = status.swing;
  byId('score', HTMLElement).replaceChildren(...status.score.map((side) => sideOf(side, palette)));
  showNotice(byId('prompt', HTMLElement), status.prompt);
  showNotice(byId('call', HTMLElement), status.call);
  const standings = byId('standings', HTMLElement);
  standings.hidden = status.standings.length === 0;
  byId('playing', HTMLElement).classList.toggle('between-matches', !standings.hidden);
  standings.replaceChildren(...status.standings.map((row) => standingOf(row, status.name)));
  for (const { button, value } of buttonsWith('request')) {
    button.hidden = !status.offered.some((request) => request === value);
    button.setAttribute('aria-pressed', String(status.asked.some((request) => request === value)));
  }
}

/**
 * A screen reader tells of each change, so the same words are left alone.
 * @param {HTMLElement} element
 * @param {Notice | null} notice
 */
function showNotice(element, notice) {
  if (element.textContent !== (notice ? notice.words + notice.detail : '')) {
    element.className = notice ? notice.tone : '';
    element.replaceChildren(...notice ? [notice.words, make('small', notice.detail)] : []);
  }
}

/**
 * @param {Score} side
 * @param {Paint[]} palette
 */
function sideOf(side, palette) {
  const row = make(
    'div',
    ...side.colours.map((colour) => paintIn(make('i'), palette[colour])),
    make('span', side.names),
    make('small', side.games > 0 ? `★${side.games}` : ''),
    make('b', String(side.points)),
  );
  row.className = side.serves ? 'side serves' : 'side';
  return row;
}

/**
 * @param {Standing} standing
 * @param {string} ownName
 */
function standingOf(standing, ownName) {
  const row = make('li', make('b', String(standing.rank)), make('span', standing.name), make('small', standing.detail));
  row.className = standing.name === ownName ? 'mine' : '';
  return row;
}
