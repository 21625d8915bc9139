// The classic game and vanishing marks, written apart from the engine, to check what is said about them.

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));
const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const [LOSS, DRAW, WIN] = [-1, 0, 1];

const known = new Map();
const hasLine = (cells) => LINES.some((line) => line.every((cell) => cells.includes(cell)));

/** A position as the player to move sees it. Equal positions are one object, so what is worked out is kept. */
export class PlainPosition {
  successors = [];

  static start(variant) {
    return new PlainPosition(variant === "vanishing", [], [], variant === "vanishing" ? 40 : 9);
  }

  constructor(vanishes, own, others, movesLeft) {
    Object.assign(this, { vanishes, own, others, movesLeft });
    this.isLost = hasLine(others);
    this.empty = CELLS.filter((cell) => !own.includes(cell) && !others.includes(cell));
    this.legal = this.isLost || movesLeft === 0 ? [] : this.empty;
  }

  placing(cells, cell) {
    return this.vanishes ? [...cells, cell].slice(-3) : [...cells, cell].sort();
  }

  after(cell) {
    if (this.successors[cell]) return this.successors[cell];
    const placed = this.placing(this.own, cell);
    const key = `${this.vanishes} ${this.others} ${placed} ${this.movesLeft}`;
    if (!known.has(key)) known.set(key, new PlainPosition(this.vanishes, this.others, placed, this.movesLeft - 1));
    return (this.successors[cell] = known.get(key));
  }

  winsAt(cell) {
    return hasLine(this.placing(this.own, cell));
  }

  get canWin() {
    return this.legal.some((cell) => this.winsAt(cell));
  }

  /** The cells where the other player would win next. */
  get threats() {
    return (this.knownThreats ??= this.legal.filter((cell) => hasLine(this.placing(this.others, cell))));
  }

  /** Whether the other player has two ways to win, and the mover can't win first. */
  get isForked() {
    return this.threats.length > 1 && !this.canWin;
  }

  get canFork() {
    return this.legal.some((cell) => this.after(cell).isForked);
  }

  /** The same marks with the other player to move. */
  passed() {
    return new PlainPosition(this.vanishes, this.others, this.own, this.movesLeft);
  }

  worth(cell) {
    return 0 - this.after(cell).value;
  }

  get value() {
    if (this.legal.length === 0) return this.isLost ? LOSS : DRAW;
    if (this.knownValue !== undefined) return this.knownValue;
    let best = this.canWin ? WIN : LOSS;
    for (const cell of this.legal) if (best < WIN) best = Math.max(best, this.worth(cell));
    return (this.knownValue = best);
  }
}
