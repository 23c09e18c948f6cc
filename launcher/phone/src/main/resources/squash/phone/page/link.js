const RETRY_MS = 500;

/** A socket can die with no word. */
const SILENCE_MS = 5000;

/** The socket to the host, which is opened again whenever it closes. A page that nobody can see has none. */
export class Link {
  /**
   * @param {(message: ToPage) => void} hear
   * @param {(lostMs: number) => void} miss is told for how long there has been no socket
   */
  constructor(hear, miss) {
    this.hear = hear;
    this.miss = miss;
    this.heardAt = performance.now();
    this.triedAt = this.heardAt;
    /** @type {number | null} */
    this.lostAt = null;
    this.socket = this.open();
    this.watch = setInterval(() => {
      const silent = performance.now() - Math.max(this.heardAt, this.triedAt) > SILENCE_MS;
      if (document.hidden) {
        this.lostAt = null;
        this.shut();
      } else if (silent || this.socket.readyState > WebSocket.OPEN) {
        this.lose();
        this.socket = this.open();
      }
    }, RETRY_MS);
  }

  /** @param {FromPage} message */
  send(message) {
    if (this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(message));
    }
  }

  end() {
    clearInterval(this.watch);
    this.shut();
  }

  /** @private */
  open() {
    const socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    this.triedAt = performance.now();
    socket.onclose = () => this.lose();
    socket.onmessage = (event) => {
      this.heardAt = performance.now();
      this.lostAt = null;
      this.hear(JSON.parse(event.data));
    };
    return socket;
  }

  /** @private */
  lose() {
    this.shut();
    this.lostAt = this.lostAt === null ? performance.now() : this.lostAt;
    this.miss(performance.now() - this.lostAt);
  }

  /** @private */
  shut() {
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
  }
}

/**
 * The court's clock, kept by the phone's own. Of the last few messages, the one that was delayed least sets it, and is
 * taken to have spent half of the shortest round trip on its way.
 */
export class CourtClock {
  constructor() {
    /** @type {number[]} */
    this.offsets = [];
    /** @type {number[]} */
    this.roundTripsMs = [];
  }

  /** @param {number} sentMs when the ping that has just been answered was sent */
  noteEcho(sentMs) {
    this.roundTripsMs = [...this.roundTripsMs.slice(-9), performance.now() - sentMs];
  }

  /** @param {number} seconds what the court's clock said as a message was sent */
  note(seconds) {
    this.offsets = [...this.offsets.slice(-39), seconds - performance.now() / 1000];
  }

  /** @param {number} ms on the phone's clock, as an event's time stamp is */
  at(ms) {
    const delayMs = this.roundTripsMs.length === 0 ? 0 : Math.min(...this.roundTripsMs) / 2;
    return this.offsets.length === 0 ? null : (ms + delayMs) / 1000 + Math.max(...this.offsets);
  }
}
