import type { Memory, Sensible } from '../ai/memory.js';
import { ensure } from '../core/binary/checks.js';
import { checkFlag, checkText } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import type { Tape } from '../core/tape.js';

/** A guard or a target. */
interface Member extends Sensible {
  readonly faction: string;
  readonly memory?: Memory;
}

/** Who is hostile to whom. Any two factions are, until they make peace. */
export class Factions {
  readonly #members = new Map<number, Member>();
  #truces = new Set<string>();
  /** In order of id, so that the order of a look does not depend on how the world was put together. */
  readonly #enemiesByFaction = new Map<string, Member[]>();

  add(member: Member): void {
    this.#members.set(member.id, member);
    this.#enemiesByFaction.clear();
  }

  /** Those who are watching it see it go. Others know no better, and may go on searching. */
  remove(id: number): void {
    this.#members.delete(id);
    this.#enemiesByFaction.clear();
    for (const { memory } of this.#members.values()) if (memory?.get(id)?.isVisible) memory.forget(id);
  }

  areHostile(one: string, other: string): boolean {
    return one !== other && !(this.#truces.size > 0 && this.#truces.has(truceOf(one, other)));
  }

  setHostile(one: string, other: string, isHostile: boolean): void {
    checkText('one', one);
    checkText('other', other);
    checkFlag('isHostile', isHostile);
    if (one === other) throw invalidArgument('other', other, 'another faction, since none fights itself');
    if (isHostile) this.#truces.delete(truceOf(one, other));
    else this.#truces.add(truceOf(one, other));
    this.realign();
  }

  enemiesOf(faction: string): readonly Member[] {
    let enemies = this.#enemiesByFaction.get(faction);
    if (!enemies) {
      enemies = [...this.#members.values()].filter((member) => this.areHostile(faction, member.faction));
      enemies.sort((a, b) => a.id - b.id);
      this.#enemiesByFaction.set(faction, enemies);
    }
    return enemies;
  }

  /** Call when sides have changed. Nobody goes on hunting a friend. */
  realign(): void {
    this.#enemiesByFaction.clear();
    for (const { faction, memory } of this.#members.values()) {
      for (const { id } of memory ?? []) {
        const other = this.#members.get(id);
        if (other && !this.areHostile(faction, other.faction)) memory?.forget(id);
      }
    }
  }

  persist(tape: Tape): void {
    this.#truces = tape.value(this.#truces, (_, truces) =>
      ensure('truces', truces, truces instanceof Set, 'a Set'),
    );
  }
}

function truceOf(one: string, other: string): string {
  return JSON.stringify([one, other].sort());
}
