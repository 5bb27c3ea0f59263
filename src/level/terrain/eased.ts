/** An S-curve from 0 to 1, and level beyond them. */
export function eased(share: number): number {
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}
