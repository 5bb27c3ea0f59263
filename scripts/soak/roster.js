/** A fixed number of things that come and go, so that a game holds as much at the end as at the start. */
export class Roster {
  members = [];

  constructor(random, size, add, remove) {
    Object.assign(this, { random, size, add, remove });
  }

  /** Adds one, in place of any other once it is full. */
  turnOver() {
    if (this.members.length === this.size) {
      const [leaver] = this.members.splice(Math.floor(this.random.between(0, this.size)), 1);
      this.remove(leaver);
    }
    this.members.push(this.add());
  }

  fill() {
    while (this.members.length < this.size) this.turnOver();
    return this;
  }

  clear() {
    for (const member of this.members.splice(0)) this.remove(member);
  }

  any() {
    return this.random.pick(this.members);
  }
}
