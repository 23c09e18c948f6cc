import { choices } from './choices.js';
import { buttonsWith, byId } from './dom.js';

/** The host takes no finer steps, so a trembling thumb sends nothing. */
const STEPS = 4;

/** A tap lets go of a shot that was tapped, unless it was swung this lately. It was then meant for that swing. */
const LATE_TAP_MS = 300;

/** The stick and the shots. */
export class Controls {
  /**
   * @param {(ms: number) => number | null} courtTimeAt
   * @param {() => void} changed
   */
  constructor(courtTimeAt, changed) {
    this.courtTimeAt = courtTimeAt;
    this.changed = changed;
    this.x = 0;
    this.z = 0;
    /** @type {Shot | null} */
    this.shot = null;
    /** @type {number | null} */
    this.letGoAt = null;
    this.swungAt = -Infinity;
    /** @type {{id: number, x: number, y: number} | null} */
    this.thumb = null;
    this.zone = byId('stick', HTMLElement);
    this.ring = byId('ring', HTMLElement);
    this.knob = byId('knob', HTMLElement);
    this.shots = buttonsWith('shot');
    this.listenToTheStick();
    this.shots.forEach(({ button, value }) => this.listenTo(button, /** @type {Shot} */ (value)));
  }

  /** @returns {Thumbs} */
  message() {
    return { type: 'Thumbs', x: this.x, z: this.z, shot: this.shot, letGoAt: this.letGoAt, assist: choices.assist };
  }

  letGoOfAll() {
    this.centre();
    this.hold(null, performance.now());
  }

  /** A shot that was tapped lasts for one swing, and so does its aim. */
  swung() {
    if (choices.taps && this.shot) {
      this.swungAt = performance.now();
      this.letGoOfAll();
    }
  }

  /**
   * @private
   * @param {HTMLButtonElement} button
   * @param {Shot} shot
   */
  listenTo(button, shot) {
    /** @param {Event} event */
    const toggle = (event) => {
      if (event.timeStamp - this.swungAt > LATE_TAP_MS) {
        this.hold(this.shot === shot ? null : shot, event.timeStamp);
      }
    };
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      if (choices.taps) {
        toggle(event);
      } else {
        this.hold(shot, event.timeStamp);
      }
    };
    button.onpointerup = button.onpointercancel = (event) => {
      if (!choices.taps && this.shot === shot) {
        this.hold(null, event.timeStamp);
      }
    };
    // A keyboard or a switch clicks with no pointer.
    button.onclick = (event) => event.detail === 0 && toggle(event);
  }

  /**
   * @private
   * @param {Shot | null} shot
   * @param {number} ms
   */
  hold(shot, ms) {
    if (this.shot && !shot) {
      this.letGoAt = this.courtTimeAt(ms);
    }
    this.shot = shot;
    this.changed();
    this.shots.forEach(({ button, value }) => button.setAttribute('aria-pressed', String(value === shot)));
  }

  /**
   * The stick comes to the thumb. For taps it stays in the middle, and is left where it was put.
   * @private
   */
  listenToTheStick() {
    // Chromium holds back a finger's moves until its next frame, unless the touch began on such a canvas.
    byId('pad', HTMLCanvasElement).getContext('2d', { desynchronized: true });
    this.zone.onpointerdown = (event) => {
      const box = this.zone.getBoundingClientRect();
      const x = choices.taps ? box.width / 2 : event.clientX - box.left;
      const y = choices.taps ? box.height / 2 : event.clientY - box.top;
      this.zone.setPointerCapture(event.pointerId);
      this.thumb = { id: event.pointerId, x: box.left + x, y: box.top + y };
      Object.assign(this.ring.style, { left: `${x}px`, top: `${y}px` });
      this.follow(event);
    };
    this.zone.onpointermove = (event) => this.follow(event);
    this.zone.onpointerup = this.zone.onpointercancel = (event) => {
      if (this.thumb && this.thumb.id === event.pointerId) {
        this.thumb = null;
        if (!choices.taps) {
          this.centre();
        }
      }
    };
  }

  /**
   * @private
   * @param {PointerEvent} event
   */
  follow(event) {
    if (this.thumb && this.thumb.id === event.pointerId) {
      const across = event.clientX - this.thumb.x;
      const down = event.clientY - this.thumb.y;
      const reach = Math.max(0.4 * this.ring.offsetWidth, Math.hypot(across, down));
      const rests = choices.taps && Math.hypot(across, down) < reach / 2;
      this.push(rests ? 0 : across / reach, rests ? 0 : down / reach);
    }
  }

  /** @private */
  centre() {
    this.thumb = null;
    Object.assign(this.ring.style, { left: '', top: '' });
    this.push(0, 0);
  }

  /**
   * @private
   * @param {number} across
   * @param {number} down
   */
  push(across, down) {
    const x = Math.round(STEPS * across) / STEPS;
    const z = Math.round(STEPS * down) / STEPS;
    if (x !== this.x || z !== this.z) {
      this.x = x;
      this.z = z;
      this.changed();
    }
    this.knob.style.transform = `translate(${80 * across}%, ${80 * down}%)`;
  }
}
