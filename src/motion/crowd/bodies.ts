/** A crowd's units as a column for each fact, so that a step reads little memory. */
export class Bodies {
  count = 0;
  readonly capacity: number;
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly radii: Float64Array;
  readonly speeds: Float64Array;
  /** How each moved in the last step. */
  readonly velocityXs: Float64Array;
  readonly velocityYs: Float64Array;

  // What each decided when it last thought.
  /** Where it is heading, and how fast. */
  readonly targetXs: Float64Array;
  readonly targetYs: Float64Array;
  readonly paces: Float64Array;
  /** The way to a place well along its course, at most 1 long. Units that meet at a door have much the same. */
  readonly bearingXs: Float64Array;
  readonly bearingYs: Float64Array;
  /** Of two that meet head on, the lower goes first. Infinity for a unit that has nowhere to go. */
  readonly ranks: Float64Array;
  /** Equal for units with the same goal. */
  readonly parties: Float64Array;
  /** 0 in the open, 1 near a wall, and 2 where the ground may be one-way too. */
  readonly cautions: Float64Array;
  /** It thinks again when it has walked this far, or when the crowd's clock reaches this. */
  readonly leashes: Float64Array;
  readonly wakeTimes: Float64Array;

  // What lasts from step to step.
  /** Its recent swerves, averaged, and the velocity that it last tried to take. */
  readonly driftXs: Float64Array;
  readonly driftYs: Float64Array;
  readonly intentXs: Float64Array;
  readonly intentYs: Float64Array;
  /** From 0 to 1: how sure it is that a stream is coming the other way. */
  readonly warinesses: Float64Array;

  // What is worked out afresh in each step.
  /** The direction to the target, of length 1 or 0. */
  readonly aimXs: Float64Array;
  readonly aimYs: Float64Array;
  /** Two units are neighbours if their reaches overlap. */
  readonly reaches: Float64Array;
  /** What its neighbours ask of it: to add this velocity, keep to this share of its speed, and be this wary. */
  readonly swerveXs: Float64Array;
  readonly swerveYs: Float64Array;
  readonly throttles: Float64Array;
  readonly alarms: Float64Array;
  /** 1 if it is up against a unit of its party that has come to rest. */
  readonly meetsParty: Float64Array;
  readonly #columns: Float64Array[] = [];

  constructor(capacity: number) {
    const column = (): Float64Array => {
      // Large arrays all start on a page, so without a stagger one unit's row would crowd one set of the cache.
      const stagger = 8 * this.#columns.length;
      const values = new Float64Array(capacity + stagger).subarray(stagger);
      this.#columns.push(values);
      return values;
    };
    this.capacity = capacity;
    [this.xs, this.ys, this.radii, this.speeds] = [column(), column(), column(), column()];
    [this.velocityXs, this.velocityYs] = [column(), column()];
    [this.targetXs, this.targetYs, this.paces] = [column(), column(), column()];
    [this.bearingXs, this.bearingYs, this.ranks, this.parties] = [column(), column(), column(), column()];
    [this.cautions, this.leashes, this.wakeTimes] = [column(), column(), column()];
    [this.driftXs, this.driftYs, this.intentXs, this.intentYs] = [column(), column(), column(), column()];
    [this.warinesses, this.aimXs, this.aimYs, this.reaches] = [column(), column(), column(), column()];
    [this.swerveXs, this.swerveYs, this.throttles] = [column(), column(), column()];
    [this.alarms, this.meetsParty] = [column(), column()];
  }

  /** A table with one more row, of zeros: this one, or a copy with more room. */
  withNewRow(): Bodies {
    const bodies = this.count < this.capacity ? this : new Bodies(2 * this.capacity);
    bodies.#columns.forEach((column, index) => {
      if (bodies !== this) column.set(this.#columns[index]);
      column[this.count] = 0;
    });
    bodies.count = this.count + 1;
    return bodies;
  }

  /** The last row takes the place of the one removed. */
  removeRow(row: number): void {
    this.count--;
    for (const column of this.#columns) column[row] = column[this.count];
  }
}
