import type { Bodies } from './bodies.js';

// Lengths are in a unit's radii, and times in how long it takes to walk one.
/** How far past its own edge a unit notices others when it stands, and how much further at full speed. */
const STANDING_REACH = 0.45;
const WALKING_REACH = 2.5;
/** How long a unit takes to take up a swerve. Averaging over this keeps it from jittering. */
const SWERVE_LAG = 1.5;
/** A wary unit adds this share of its speed to the right, which sorts opposed streams into lanes. */
const VEER = 0.45;
const WARY_CREEP = 0.6;
const CALMING_TIME = 6;

/** Gets every unit ready for a step: where it wants to go, and how far round it must look. */
export function aim(bodies: Bodies, { dt }: { readonly dt: number }): void {
  const { xs, ys, radii, speeds, velocityXs, velocityYs, targetXs, targetYs, aimXs, aimYs, reaches, count } =
    bodies;
  for (let unit = 0; unit < count; unit++) {
    const dx = targetXs[unit] - xs[unit];
    const dy = targetYs[unit] - ys[unit];
    const perLength = bodies.paces[unit] > 0 ? 1 / Math.sqrt(dx * dx + dy * dy) : 0;
    if (bodies.ghostTimes[unit] > 0) bodies.ghostTimes[unit] -= dt;
    aimXs[unit] = dx * perLength;
    aimYs[unit] = dy * perLength;
    const velocity = Math.sqrt(velocityXs[unit] * velocityXs[unit] + velocityYs[unit] * velocityYs[unit]);
    const haste = velocity < speeds[unit] ? velocity / speeds[unit] : Math.sign(velocity);
    reaches[unit] =
      radii[unit] + Math.max(radii[unit] * (STANDING_REACH + WALKING_REACH * haste), speeds[unit] * dt);
  }
  bodies.swerveXs.fill(0, 0, count);
  bodies.swerveYs.fill(0, 0, count);
  bodies.throttles.fill(1, 0, count);
  bodies.alarms.fill(0, 0, count);
  bodies.encounters.fill(0, 0, count);
}

/** Blends what each unit wants and what its neighbours ask into its intent. */
export function steer(bodies: Bodies, { dt }: { readonly dt: number }): void {
  const { aimXs, aimYs, driftXs, driftYs, warinesses, count } = bodies;
  for (let unit = 0; unit < count; unit++) {
    const speed = bodies.speeds[unit];
    const pace = bodies.paces[unit];
    const elapsed = (speed * dt) / bodies.radii[unit];
    warinesses[unit] = Math.max(bodies.alarms[unit], warinesses[unit] - elapsed / CALMING_TIME);
    const veer = VEER * warinesses[unit] * pace;
    const askedX = bodies.swerveXs[unit] - aimYs[unit] * veer;
    const askedY = bodies.swerveYs[unit] + aimXs[unit] * veer;
    const asked = Math.sqrt(askedX * askedX + askedY * askedY);
    const scale = asked > 2 * speed ? (2 * speed) / asked : 1;
    const blend = Math.min(elapsed / SWERVE_LAG, 1);
    driftXs[unit] += (askedX * scale - driftXs[unit]) * blend;
    driftYs[unit] += (askedY * scale - driftYs[unit]) * blend;
    // A drift that only faded would never let a unit come to rest.
    if (asked < 0.05 * speed && Math.abs(driftXs[unit]) + Math.abs(driftYs[unit]) < 0.01 * speed) {
      driftXs[unit] = driftYs[unit] = 0;
    }
    const x = aimXs[unit] * pace + driftXs[unit];
    const y = aimYs[unit] * pace + driftYs[unit];
    const length = Math.sqrt(x * x + y * y);
    // A queue that stood still in the face of another stream would never get into its lane.
    const throttle =
      Math.max(bodies.throttles[unit], WARY_CREEP * warinesses[unit]) * (length > speed ? speed / length : 1);
    bodies.intentXs[unit] = x * throttle;
    bodies.intentYs[unit] = y * throttle;
  }
}
