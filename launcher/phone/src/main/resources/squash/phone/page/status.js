import { buttonsWith, byId, make, paintIn } from './dom.js';

/** @type {string | null} */
let closedResult = null;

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
  showTournament(status);
  for (const { button, value } of buttonsWith('request')) {
    button.hidden = !status.offered.some((request) => request === value);
    button.setAttribute('aria-pressed', String(status.asked.some((request) => request === value)));
  }
}

/** Puts the result of the last match away, until there is another. */
export function closeResult() {
  closedResult = byId('result-words', HTMLElement).textContent;
  byId('result', HTMLElement).hidden = true;
}

/** @param {Status} status */
function showTournament({ tournament, hasCourt, name }) {
  const standings = byId('standings', HTMLElement);
  standings.hidden = !tournament || hasCourt;
  byId('playing', HTMLElement).classList.toggle('between-matches', !standings.hidden);
  standings.replaceChildren(...(tournament ? tournament.standings : []).map((row) => standingOf(row, name)));
  const room = byId('room', HTMLElement);
  room.replaceChildren(...(tournament ? tournament.room : []).map((line) => make('li', line)));
  room.hidden = room.childElementCount === 0;
  byId('score', HTMLElement).hidden = !room.hidden;
  const isFree = tournament !== null && tournament.betweenMatches;
  byId('knock-up', HTMLElement).hidden = !isFree || hasCourt;
  byId('show-standings', HTMLElement).hidden = !isFree || !hasCourt;
  const words = byId('result-words', HTMLElement);
  if (tournament) {
    showNotice(words, tournament.result);
  }
  byId('result', HTMLElement).hidden = !tournament || !tournament.result || words.textContent === closedResult;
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
