/** @typedef {[number, number, number]} Place centimetres to the right, up, and back from the front wall */

const GOLD = '#ffd23f';
const GREEN = '#3ddc97';
const WHITE = '#f6f7fb';

/** The ring takes this long to close on the marker. */
const RING_SECONDS = 0.8;

/** At the front wall things look this much smaller than at the back. */
const FAR = 0.68;

/** Heights are drawn short, which leaves room for the floor. */
const UP = 0.55;

/** Draws what it is sent, as seen from high above the back wall. */
export class CourtCanvas {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    // Or Chromium holds each touch back until the frames that are under way have been drawn.
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { desynchronized: true }));
    /** @type {Paint[]} */
    this.palette = [];
    /** @type {Walls} */
    this.walls = { type: 'Walls', width: 1, length: 1, height: 1, lines: [], rock: [] };
    /** @type {Positions | null} */
    this.positions = null;
    /** @type {Guide | null} */
    this.guide = null;
    /** @type {number | null} */
    this.mine = null;
    this.frame = { scale: 1, middle: 0, front: 0, depth: 1 };
  }

  /** @param {number | null} now on the court's clock */
  draw(now) {
    this.fit();
    const positions = this.positions;
    if (!positions || now === null) {
      return;
    }
    const share = Math.max(0, Math.min(1, (now - positions.at) / positions.seconds));
    this.drawWalls();
    for (const target of placesOf(positions.targets)) {
      this.oval(target, positions.targetRadius, 0.8, '#ff4a3d', GOLD);
    }
    this.drawGuide(now);
    positions.players
      .map((player) => ({ colour: player.colour, place: along(player.path, share) }))
      .sort((one, other) => one.place[2] - other.place[2])
      .forEach(({ colour, place }) => this.drawPlayer(colour, place));
    positions.balls.forEach((ball) => this.drawBall(ball.colour, along(ball.path, share)));
  }

  /** @private */
  fit() {
    const { canvas, walls } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const density = Math.min(2, devicePixelRatio);
    if (canvas.width !== Math.round(density * width) || canvas.height !== Math.round(density * height)) {
      canvas.width = Math.round(density * width);
      canvas.height = Math.round(density * height);
    }
    this.pen.setTransform(density, 0, 0, density, 0, 0);
    this.pen.clearRect(0, 0, width, height);
    this.pen.lineCap = 'round';
    const wall = FAR * UP * walls.height;
    const scale = Math.min((width - 4) / walls.width, height / (wall + 0.42 * walls.length));
    const depth = Math.min(height - 6 - scale * wall, 0.85 * scale * walls.length);
    this.frame = { scale, middle: width / 2, front: (height - depth + scale * wall) / 2, depth };
  }

  /**
   * @private
   * @param {Place} place
   */
  project([x, y, z]) {
    const { scale, middle, front, depth } = this.frame;
    const near = 1 / (1 / FAR + (1 - 1 / FAR) * Math.min(1.5, z / this.walls.length));
    const size = near * scale;
    return { x: middle + x * size, y: front + depth * (near - FAR) / (1 - FAR) - UP * y * size, size };
  }

  /** @private */
  drawWalls() {
    const { width, length, height, lines, rock } = this.walls;
    const half = width / 2;
    this.face('#33446f', [[-half, 0, 0], [half, 0, 0], [half, height, 0], [-half, height, 0]]);
    for (const x of [-half, half]) {
      this.face('#222d4c', [[x, 0, 0], [x, height, 0], [x, height, length], [x, 0, length]]);
    }
    this.face('#d9b382', [[-half, 0, 0], [half, 0, 0], [half, 0, length], [-half, 0, length]]);
    for (const [[left, , front], [right, , back]] of pairsOf(rock)) {
      this.face('#3b3a45', [[left, 0, front], [right, 0, front], [right, 0, back + 4], [left, 0, back + 4]]);
    }
    pairsOf(lines).forEach(([from, to]) => this.line(from, to, '#d7263d', 2));
  }

  /**
   * @private
   * @param {number} now
   */
  drawGuide(now) {
    const [marker] = placesOf(this.guide && this.guide.marker || []);
    if (!this.guide || !marker) {
      return;
    }
    const left = this.guide.cue === null ? Infinity : (this.guide.cue - now) / RING_SECONDS;
    this.oval(marker, 40, 0.55, left <= 0 ? WHITE : GREEN, '#10141f');
    if (left > 0 && left < 1) {
      this.oval(marker, 40 * (1 + 3 * left), 0.55, 'transparent', '#0b7d50');
    }
  }

  /**
   * @private
   * @param {number} colour
   * @param {Place} place
   */
  drawPlayer(colour, [x, , z]) {
    const { fill, ink } = this.paint(colour);
    const { size } = this.project([x, 0, z]);
    const girth = Math.max(6, 36 * size);
    this.oval([x, 0, z], 34, 0.55, '#0004', colour === this.mine ? WHITE : 'transparent');
    this.line([x, 35, z], [x, 115, z], ink, girth + 3);
    this.line([x, 35, z], [x, 115, z], fill, girth);
    this.oval([x, 178, z], 14, 1, fill, ink);
    if (colour === this.mine) {
      this.face(WHITE, [[x, 225, z], [x - 18, 268, z], [x + 18, 268, z]]);
      if (this.guide && this.guide.breath < 10) {
        this.line([x - 35, 295, z], [x + 35, 295, z], '#10141f', 5);
        this.line([x - 35, 295, z], [x - 35 + 7 * this.guide.breath, 295, z], GOLD, 3);
      }
    }
  }

  /**
   * @private
   * @param {number} colour
   * @param {Place} place
   */
  drawBall(colour, [x, y, z]) {
    const { fill, ink } = this.paint(colour);
    this.oval([x, 0, z], 11, 0.55, '#0007', 'transparent');
    this.line([x, 0, z], [x, y, z], '#0004', 1);
    this.oval([x, y, z], 11, 1, fill, ink);
  }

  /**
   * @private
   * @param {number} colour
   */
  paint(colour) {
    return this.palette[colour] || { fill: WHITE, ink: WHITE };
  }

  /**
   * @private
   * @param {string} fill
   * @param {Place[]} corners
   */
  face(fill, corners) {
    this.trace(corners);
    this.pen.fillStyle = fill;
    this.pen.fill();
  }

  /**
   * @private
   * @param {Place} from
   * @param {Place} to
   * @param {string} colour
   * @param {number} pixels
   */
  line(from, to, colour, pixels) {
    this.trace([from, to]);
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = pixels;
    this.pen.stroke();
  }

  /**
   * @private
   * @param {Place[]} places
   */
  trace(places) {
    this.pen.beginPath();
    places.map((place) => this.project(place)).forEach(({ x, y }) => this.pen.lineTo(x, y));
  }

  /**
   * However large the court, it is never too small to see.
   * @private
   * @param {Place} centre
   * @param {number} radius
   * @param {number} roundness
   * @param {string} fill
   * @param {string} edge
   */
  oval(centre, radius, roundness, fill, edge) {
    const { x, y, size } = this.project(centre);
    const wide = Math.max(4, radius * Math.max(0.15, size));
    this.pen.beginPath();
    this.pen.ellipse(x, y, wide, wide * roundness, 0, 0, 2 * Math.PI);
    Object.assign(this.pen, { fillStyle: fill, strokeStyle: edge, lineWidth: radius > 30 ? 3 : 1.5 });
    this.pen.fill();
    this.pen.stroke();
  }
}

/**
 * @param {number[]} numbers
 * @returns {Place[]}
 */
function placesOf(numbers) {
  return Array.from({ length: numbers.length / 3 }, (_, index) => placeAt(numbers, index));
}

/**
 * @param {number[]} numbers
 * @returns {[Place, Place][]}
 */
function pairsOf(numbers) {
  return Array.from({ length: numbers.length / 6 }, (_, pair) => [
    placeAt(numbers, 2 * pair),
    placeAt(numbers, 2 * pair + 1),
  ]);
}

/**
 * @param {number[]} numbers
 * @param {number} index
 */
function placeAt(numbers, index) {
  return /** @type {Place} */ (numbers.slice(3 * index, 3 * index + 3));
}

/**
 * The place that is this share of the way along a path.
 * @param {number[]} path
 * @param {number} share
 * @returns {Place}
 */
function along(path, share) {
  const steps = path.length / 3 - 1;
  const step = Math.min(steps - 1, Math.floor(share * steps));
  const part = share * steps - step;
  const [x, y, z] = placeAt(path, step);
  const [nextX, nextY, nextZ] = placeAt(path, step + 1);
  return [x + part * (nextX - x), y + part * (nextY - y), z + part * (nextZ - z)];
}
