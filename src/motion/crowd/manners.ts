import { cos, sin } from '../../core/maths.js';
import { FIXTURE, RESTING_PARTY, TANGLE, TRAFFIC, type Bodies } from './bodies.js';
import { PERSONAL_SPACE } from './footwork.js';
import type { Neighbours } from './neighbours.js';

// Lengths are in shares of the distance at which two units touch, and speeds in shares of a unit's own.
const PASSING_DISTANCE = 1.45;
const BESIDE = 1.4;
/** Oncoming units pass on the right, unless they are this share of the way to passing on the left. */
const KEEP_RIGHT = 0.3;
/** Alignments beyond which two units are one stream, contest the way, or meet head on. */
const SAME_STREAM = 0.5;
const OPPOSED = -0.4;
const HEAD_ON = -0.7;
/** How much of its wariness a unit passes on to the one behind it. */
const RUMOUR = 0.95;
/** A queue still creeps at this speed, which closes its gaps without churning it. */
const CREEP = 0.15;
/** What a unit in a queue may add: a share of the speed of the one ahead, and more for room ahead and aside. */
const PER_SPEED_AHEAD = 0.65;
const PER_ROOM_AHEAD = 6;
const PER_ROOM_ASIDE = 2;
const LANE = 0.7;
const STEP_ASIDE = 0.5;
const LEAST_PUSH = 0.001;
/** In radians. Its multiples spread evenly round the circle. */
const GOLDEN_ANGLE = 2.399963229728653;

/**
 * Decides who gives way to whom, and how each unit swerves and slows for its neighbours. None of this keeps
 * units apart, which `Footwork` does: it keeps them flowing. The pair in hand is in fields, so no call allocates.
 */
export class Manners {
  /** The direction from the unit in hand to the other, the distance, and that at which they would touch. */
  private towardsX = 0;
  private towardsY = 0;
  private apart = 0;
  private touching = 0;
  /** 1 if their courses run the same way, and -1 if opposite ways. It is 0 if either is at rest. */
  private alignment = 0;

  apply(bodies: Bodies, { units, yields, sideCount }: Neighbours): void {
    const { xs, ys, radii, bearingXs, bearingYs, aimXs, aimYs } = bodies;
    for (let side = 0; side < sideCount; side += 2) {
      const unit = units[side];
      const other = units[side + 1];
      const dx = xs[other] - xs[unit];
      const dy = ys[other] - ys[unit];
      const apart = (this.apart = Math.sqrt(dx * dx + dy * dy));
      const touching = (this.touching = radii[unit] + radii[other]);
      const alignment = (this.alignment =
        bearingXs[unit] * bearingXs[other] + bearingYs[unit] * bearingYs[other]);
      this.towardsX = dx / apart;
      this.towardsY = dy / apart;
      if (apart < touching) this.#untangle(bodies, unit, other);

      // The one that is further ahead leads, so the two sides of a door never both insist.
      let lead = 2 * Number((aimXs[unit] + aimXs[other]) * dx + (aimYs[unit] + aimYs[other]) * dy < 0) - 1;
      if (alignment <= 0) lead = this.#leadOfStrangers(bodies, unit, other, lead);
      yields[side] = Number(lead < 0);
      yields[side + 1] = Number(lead > 0);
      const leader = lead > 0 ? unit : other;
      this.towardsX *= lead > 0 ? -1 : 1;
      this.towardsY *= lead > 0 ? -1 : 1;
      if (alignment > 0) this.#queue(bodies, unit + other - leader, leader);
      else this.#meet(bodies, unit + other - leader, leader);
    }
  }

  /** Units overlap only if they were put so, and then both step out; from one spot, in directions of their own. */
  #untangle({ speeds, swerveXs, swerveYs, encounters }: Bodies, unit: number, other: number): void {
    encounters[unit] |= TANGLE;
    encounters[other] |= TANGLE;
    if (this.apart === 0) {
      const dx = cos(other * GOLDEN_ANGLE) - cos(unit * GOLDEN_ANGLE);
      const dy = sin(other * GOLDEN_ANGLE) - sin(unit * GOLDEN_ANGLE);
      this.towardsX = dx / Math.sqrt(dx * dx + dy * dy);
      this.towardsY = dy / Math.sqrt(dx * dx + dy * dy);
    }
    const urgency = Math.min(4.1 - (4 * this.apart) / this.touching, 1);
    swerveXs[unit] -= this.towardsX * urgency * speeds[unit];
    swerveYs[unit] -= this.towardsY * urgency * speeds[unit];
    swerveXs[other] += this.towardsX * urgency * speeds[other];
    swerveYs[other] += this.towardsY * urgency * speeds[other];
  }

  /** 1 if the first has the right of way, -1 if the other has, and 0 if neither needs it. */
  #leadOfStrangers(bodies: Bodies, unit: number, other: number, byPlace: number): number {
    const { towardsX, towardsY } = this;
    const { ranks, parties, paces, speeds, aimXs, aimYs, intentXs, intentYs } = bodies;
    if (ranks[unit] === Infinity && ranks[other] === Infinity) {
      // Of two at rest, one that is being pushed passes the push on. Heading home is no reason to push a fellow.
      const own = Number(parties[unit] === parties[other]);
      const homing = own * paces[unit] * (aimXs[unit] * towardsX + aimYs[unit] * towardsY);
      const homingBack = own * paces[other] * (aimXs[other] * towardsX + aimYs[other] * towardsY);
      const least = LEAST_PUSH * (speeds[unit] + speeds[other]);
      const push = Math.max(intentXs[unit] * towardsX + intentYs[unit] * towardsY - homing, least);
      const pushBack = Math.max(homingBack - intentXs[other] * towardsX - intentYs[other] * towardsY, least);
      return push === pushBack ? 0 : push > pushBack ? 1 : -1;
    }
    const areBothMoving = ranks[unit] + ranks[other] < Infinity;
    if (areBothMoving && this.alignment >= OPPOSED) return byPlace;
    const concedes = !areBothMoving && bodies.concessions[unit] + bodies.concessions[other] !== 0;
    return ranks[unit] < ranks[other] === concedes ? -1 : 1;
  }

  /** A unit keeps behind one that is going its way, unless that is slow enough to overtake. */
  #queue(bodies: Bodies, unit: number, leader: number): void {
    const { aimXs, aimYs, speeds, throttles, alarms } = bodies;
    const { towardsX, towardsY } = this;
    const aimX = aimXs[unit];
    const aimY = aimYs[unit];
    if (aimX * towardsX + aimY * towardsY <= 0) return;
    if (this.alignment > SAME_STREAM)
      alarms[unit] = Math.max(alarms[unit], RUMOUR * bodies.warinesses[leader]);
    if (speeds[leader] < 0.9 * bodies.paces[unit]) this.#dodge(bodies, unit, leader);
    const ahead = this.apart / this.touching;
    const aside = Math.abs(aimX * towardsY - aimY * towardsX) * ahead;
    const onward = (bodies.velocityXs[leader] * aimX + bodies.velocityYs[leader] * aimY) / speeds[unit];
    const limit =
      CREEP +
      PER_SPEED_AHEAD * Math.max(onward, 0) +
      PER_ROOM_AHEAD * Math.max(ahead - 1 - PERSONAL_SPACE, 0) +
      PER_ROOM_ASIDE * Math.max(aside - LANE, 0);
    if (limit < throttles[unit]) throttles[unit] = limit;
  }

  /** For two that are not going the same way, each in turn. */
  #meet(bodies: Bodies, unit: number, other: number): void {
    const { ranks, parties, aimXs, aimYs } = bodies;
    for (let turn = 0; turn < 2; turn++) {
      const isBeside = this.apart < BESIDE * this.touching;
      if (ranks[unit] === Infinity) {
        if (isBeside && ranks[other] < Infinity) this.#stepAside(bodies, unit, other);
      } else {
        const isSameParty = parties[unit] === parties[other];
        if (isBeside && isSameParty && ranks[other] === Infinity) bodies.encounters[unit] |= RESTING_PARTY;
        if (aimXs[unit] * this.towardsX + aimYs[unit] * this.towardsY > 0) {
          if (isBeside && bodies.speeds[other] === 0) bodies.encounters[unit] |= FIXTURE;
          if (this.alignment < HEAD_ON && !isSameParty) bodies.alarms[unit] = 1;
          this.#dodge(bodies, unit, other);
        }
      }
      const first = unit;
      unit = other;
      other = first;
      this.towardsX = -this.towardsX;
      this.towardsY = -this.towardsY;
    }
  }

  /** Steers sideways round a unit ahead that it would otherwise run into. */
  #dodge(bodies: Bodies, unit: number, other: number): void {
    const { towardsX, towardsY, apart, touching } = this;
    const pace = bodies.paces[unit];
    const relativeX = bodies.aimXs[unit] * pace - bodies.velocityXs[other];
    const relativeY = bodies.aimYs[unit] * pace - bodies.velocityYs[other];
    const closing = relativeX * towardsX + relativeY * towardsY;
    if (closing <= 0) return;
    // How far to its left the other will pass, as a share of the distance wanted.
    const relative = Math.sqrt(relativeX * relativeX + relativeY * relativeY);
    const miss =
      (apart * (relativeY * towardsX - relativeX * towardsY)) / (relative * PASSING_DISTANCE * touching);
    if (Math.abs(miss) >= 1) return;
    const side = miss >= (this.alignment < OPPOSED ? -KEEP_RIGHT : 0) ? 1 : -1;
    const nearness = Math.min(
      1 - (apart - touching) / (bodies.reaches[unit] + bodies.reaches[other] - touching),
      1,
    );
    const swerve =
      (side * Math.min(closing, pace) * nearness * Math.min(2 * (1 - side * miss), 1)) / relative;
    bodies.swerveXs[unit] -= relativeY * swerve;
    bodies.swerveYs[unit] += relativeX * swerve;
  }

  /** A unit at rest clears the way. If it only backed off, it would be pushed along. */
  #stepAside(bodies: Bodies, unit: number, other: number): void {
    const { aimXs, aimYs, paces, swerveXs, swerveYs } = bodies;
    const { towardsX, towardsY } = this;
    const pressed = Math.max(-paces[other] * (aimXs[other] * towardsX + aimYs[other] * towardsY), 0);
    bodies.encounters[unit] |= TRAFFIC;
    const nearSide = aimYs[other] * towardsX - aimXs[other] * towardsY > 0 ? 1 : -1;
    const side = STEP_ASIDE * (bodies.concessions[other] || nearSide);
    swerveXs[unit] -= aimYs[other] * side * pressed;
    swerveYs[unit] += aimXs[other] * side * pressed;
  }
}
