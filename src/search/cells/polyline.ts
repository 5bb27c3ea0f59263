import { onEdge, TOUCH } from '../../core/cells/units.js';

/** A reusable chain of points, in cells. Its arrays never shrink, and are of no account past its length. */
export class Polyline {
  length = 0;
  readonly xs = [0.5];
  readonly ys = [0.5];
  /** The cost from the first point to each. Valid only after a `Ruler` has priced the line. */
  readonly costs = [0];

  get cost(): number {
    return this.costs[this.length - 1];
  }

  add(x: number, y: number): void {
    this.xs[this.length] = x;
    this.ys[this.length++] = y;
  }

  addIfNew(x: number, y: number): void {
    const last = this.length - 1;
    if (last < 0 || x !== this.xs[last] || y !== this.ys[last]) this.add(x, y);
  }

  /** Adds a point of another line, unless it repeats the last. A point passed straight through is dropped. */
  addTurn(source: Polyline, index: number): void {
    const { xs, ys } = this;
    const last = this.length - 1;
    const x = source.xs[index];
    const y = source.ys[index];
    if (last >= 0 && x === xs[last] && y === ys[last]) return;
    if (last > 0) {
      const inX = xs[last] - xs[last - 1];
      const inY = ys[last] - ys[last - 1];
      const outX = x - xs[last];
      const outY = y - ys[last];
      const ahead = inX * outX + inY * outY;
      if (Math.abs(inX * outY - inY * outX) < (TOUCH / 1000) * ahead) this.length--;
    }
    xs[this.length] = x;
    ys[this.length++] = y;
  }

  /** Becomes the other line backwards, with points added so that none is more than a cell or two from the next. */
  retrace({ xs, ys, length }: Polyline, avoidsCorners: boolean): void {
    this.length = 0;
    for (let from = length - 1; from > 0; from--) {
      const dx = xs[from - 1] - xs[from];
      const dy = ys[from - 1] - ys[from];
      const parts = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)));
      for (let part = 0; part < parts; part++) {
        // Rounding must not carry a run along a cell's edge over to the other side, which may be dearer.
        this.xs[this.length] = onEdge(xs[from] + (dx * part) / parts);
        this.ys[this.length] = onEdge(ys[from] + (dy * part) / parts);
        const isAvoided =
          avoidsCorners && part > 0 && (this.xs[this.length] % 1) + (this.ys[this.length] % 1) === 0;
        if (!isAvoided) this.length++;
      }
    }
    this.add(xs[0], ys[0]);
  }
}
