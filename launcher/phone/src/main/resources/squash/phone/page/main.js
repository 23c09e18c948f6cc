import { choices, choose } from './choices.js';
import { CourtCanvas } from './court.js';
import { buttonsWith, byId, make, paintIn } from './dom.js';
import { CourtClock, Link } from './link.js';
import { closeResult, showStatus } from './status.js';
import { Controls } from './thumbs.js';

const REPEAT_MS = 33;
const PING_MS = 1000;
const GONE_MS = 8000;
const BUZZ_MS = 35;

const joining = byId('joining', HTMLFormElement);
const playing = byId('playing', HTMLElement);
const menu = byId('menu', HTMLElement);
const nameField = byId('name', HTMLInputElement);
const joinButton = byId('join', HTMLButtonElement);

const clock = new CourtClock();
const court = new CourtCanvas(byId('court', HTMLCanvasElement));
const link = new Link(hear, miss);
const controls = new Controls((ms) => clock.at(ms), sendThumbs);
let lastStrike = 0;

/** @param {ToPage} message */
function hear(message) {
  switch (message.type) {
    case 'Welcome':
      welcome(message);
      break;
    case 'Pong':
      clock.noteEcho(message.sent);
      break;
    case 'Seated':
      choose({ path: location.pathname, key: message.key });
      showSeated(true, '');
      break;
    case 'Unseated':
      unseat(message);
      break;
    case 'Walls':
      court.walls = message;
      break;
    case 'Positions':
      // Time runs backward only on another court.
      if (court.positions && message.at < court.positions.at - 1) {
        clock.offsets = [];
      }
      clock.note(message.at);
      court.positions = message;
      break;
    case 'Guide':
      guide(message);
      break;
    case 'Status':
      court.mine = message.colour;
      if (!message.hasCourt) {
        court.positions = null;
        clock.offsets = [];
      }
      showStatus(message, court.palette);
      break;
  }
}

/** @param {Welcome} message */
function welcome(message) {
  court.palette = message.palette;
  byId('colours', HTMLElement).replaceChildren(make('legend', 'Colour'), ...message.palette.map(swatch));
  byId('laptop', HTMLElement).hidden = !message.offersTheJar;
  joinButton.disabled = false;
  showTrouble('');
  if (choices.path === location.pathname && choices.key) {
    link.send({ type: 'ComeBack', key: choices.key });
  }
}

/**
 * @param {Paint} paint
 * @param {number} colour
 */
function swatch(paint, colour) {
  const radio = Object.assign(make('input'), { type: 'radio', name: 'colour', checked: colour === choices.colour });
  radio.setAttribute('aria-label', paint.name);
  radio.onchange = () => choose({ colour });
  return paintIn(radio, paint);
}

/** @param {Unseated} message */
function unseat(message) {
  showSeated(false, message.words);
  if (message.cause !== 'MOVED') {
    choose({ key: '' });
  }
  if (message.cause === 'ENDED' || message.cause === 'MOVED') {
    link.end();
    showTrouble(message.words);
  }
  // A host with no window goes when its tournament ends, and the result should not go with it.
  if (message.cause === 'ENDED' && playing.classList.contains('between-matches')) {
    byId('trouble', HTMLElement).append(byId('place', HTMLElement), byId('standings', HTMLElement));
  }
}

/** @param {Guide} message */
function guide(message) {
  if (message.struckAt !== null && message.struckAt !== lastStrike) {
    const now = clock.at(performance.now());
    lastStrike = message.struckAt;
    if (now !== null && now - lastStrike < 0.5) {
      controls.swung();
      if ('vibrate' in navigator) {
        navigator.vibrate(BUZZ_MS);
      }
    }
  }
  court.guide = message;
}

/** @param {number} lostMs */
function miss(lostMs) {
  controls.letGoOfAll();
  showTrouble(lostMs < GONE_MS
    ? 'Looking for the host…'
    : 'The host has gone, or this phone has left the Wi-Fi. Still trying…');
}

/**
 * @param {boolean} seated
 * @param {string} refusal
 */
function showSeated(seated, refusal) {
  controls.letGoOfAll();
  court.positions = null;
  clock.offsets = [];
  joining.hidden = seated;
  playing.hidden = !seated;
  menu.hidden = true;
  byId('refusal', HTMLElement).textContent = refusal;
}

/** @param {string} words none if all is well */
function showTrouble(words) {
  byId('trouble', HTMLElement).hidden = !words;
  const line = byId('trouble-words', HTMLElement);
  if (line.textContent !== words) {
    line.textContent = words;
  }
}

function sendThumbs() {
  if (!playing.hidden) {
    link.send(controls.message());
  }
}

/** @param {number} ms */
function drawFrame(ms) {
  if (!playing.hidden) {
    court.draw(clock.at(ms));
  }
  requestAnimationFrame(drawFrame);
}

function listenToTheMenu() {
  for (const choice of /** @type {const} */ (['mirrored', 'taps', 'assist'])) {
    const box = byId(choice, HTMLInputElement);
    box.checked = choices[choice];
    box.onchange = () => {
      choose({ [choice]: box.checked });
      playing.classList.toggle('mirrored', choices.mirrored);
    };
  }
  playing.classList.toggle('mirrored', choices.mirrored);
  byId('open-menu', HTMLElement).onclick = () => {
    controls.letGoOfAll();
    menu.hidden = false;
  };
  byId('close-menu', HTMLElement).onclick = () => {
    menu.hidden = true;
  };
  byId('leave', HTMLElement).onclick = () => {
    link.send({ type: 'Quit' });
    choose({ key: '' });
    showSeated(false, '');
  };
}

function listenToTheRequests() {
  for (const { button, value } of buttonsWith('request')) {
    const press = () => link.send({ type: 'Press', request: /** @type {PageButton} */ (value) });
    // A second finger makes no click, and a let is asked for with a thumb on the stick.
    button.onpointerdown = press;
    button.onclick = (event) => event.detail === 0 && press();
  }
}

function listenToTheTournament() {
  const ready = buttonsWith('request').filter(({ value }) => value === 'READY');
  for (const { button } of ready) {
    button.addEventListener('pointerdown', closeResult);
  }
  byId('close-result', HTMLElement).onclick = closeResult;
  byId('show-standings', HTMLElement).onclick = () => link.send({ type: 'KnockUp', wanted: false });
  byId('knock-up', HTMLElement).onclick = () => {
    closeResult();
    link.send({ type: 'KnockUp', wanted: true });
  };
}

nameField.value = choices.name;
joining.addEventListener('submit', (event) => {
  event.preventDefault();
  nameField.value = nameField.value.trim();
  if (joining.reportValidity()) {
    choose({ name: nameField.value });
    nameField.blur();
    link.send({ type: 'Join', name: choices.name, colour: choices.colour });
  }
});
listenToTheMenu();
listenToTheRequests();
listenToTheTournament();
playing.addEventListener('contextmenu', (event) => event.preventDefault());
document.addEventListener('visibilitychange', () => controls.letGoOfAll());
addEventListener('pagehide', () => controls.letGoOfAll());
addEventListener('blur', () => controls.letGoOfAll());
setInterval(sendThumbs, REPEAT_MS);
setInterval(() => link.send({ type: 'Ping', sent: performance.now() }), PING_MS);
requestAnimationFrame(drawFrame);
