import type { Box } from 'polku';
import { union } from '../picture/boxes.js';
import type { Project } from '../project/project.js';
import { project as currentProject, record, showChange, type Part } from '../project/store.js';
import { Backup, type Samples } from './backup.js';
import { mendedRules } from './solids/rules.js';

const BYTES_PER_ITEM = 8;

/** One edit in the making. All that is changed through it can be taken back exactly. */
export class Transaction {
  readonly project: Project;
  readonly #parts: Set<Part>;
  readonly #swaps: (() => void)[] = [];
  readonly #backups = new Map<Samples, Backup>();
  #bytes = 0;
  #area?: Box;

  constructor(project: Project, part: Part) {
    this.project = project;
    this.#parts = new Set([part]);
  }

  /** The old value is kept as it is, so replace lists and objects instead of changing them. */
  set<Owner extends object, Key extends keyof Owner>(
    owner: Owner,
    key: Key,
    value: Owner[Key],
    bytes = 0,
  ): void {
    let other = value;
    const swap = (): void => {
      [owner[key], other] = [other, owner[key]];
    };
    swap();
    this.#swaps.push(swap);
    this.#bytes += bytes + (Array.isArray(value) ? value.length * BYTES_PER_ITEM : 0);
  }

  setRules(rules: Project['rules']): void {
    if (JSON.stringify(rules) === JSON.stringify(this.project.rules)) return;
    this.set(this.project, 'rules', rules);
    this.#parts.add('rules');
  }

  backupOf(values: Samples, width: number): Backup {
    const backup = this.#backups.get(values) ?? new Backup(values, width);
    this.#backups.set(values, backup);
    return backup;
  }

  /** Notes a part of the level that looks different. If none is noted, any may. */
  touch(area: Box): void {
    this.#area = union(area, this.#area);
  }

  /** Likewise, and shows it at once. By default it is all that has been noted. */
  show(area = this.#area): void {
    if (!area) return;
    this.touch(area);
    showChange({ parts: ['level'], area });
  }

  /** For a stroke: it is an edit only if some cell or sample ends up different. */
  commitIfPainted(label: string): boolean {
    for (const backup of this.#backups.values()) backup.prune();
    const isPainted = [...this.#backups.values()].some(({ bytes }) => bytes > 0);
    if (isPainted) this.commit(label);
    else this.cancel();
    return isPainted;
  }

  /** `label` completes "Undo …". */
  commit(label: string): void {
    const { project } = this;
    const backups = [...this.#backups.values()];
    // The history is of another project by now, as after a file is dropped in mid-stroke.
    if (project !== currentProject.peek()) {
      this.#swapAll(this.#swaps.toReversed());
      return;
    }
    if (this.#swaps.length + backups.length === 0) return;
    if (this.#parts.has('level')) this.setRules(mendedRules(project.level, project.rules));
    for (const backup of backups) backup.prune();
    record({
      label,
      parts: [...this.#parts],
      area: this.#area,
      bytes: backups.reduce((sum, { bytes }) => sum + bytes, this.#bytes),
      undo: () => this.#swapAll(this.#swaps.toReversed()),
      redo: () => this.#swapAll(this.#swaps),
    });
  }

  cancel(): void {
    this.#swapAll(this.#swaps.toReversed());
    this.show();
  }

  #swapAll(swaps: readonly (() => void)[]): void {
    for (const swap of swaps) swap();
    for (const backup of this.#backups.values()) backup.swap();
  }
}

/** An edit that is made in one go. If it throws, nothing has changed. */
export function transact<Result>(
  project: Project,
  part: Part,
  label: string,
  change: (edit: Transaction) => Result,
): Result {
  const edit = new Transaction(project, part);
  let result: Result;
  try {
    result = change(edit);
  } catch (error) {
    edit.cancel();
    throw error;
  }
  edit.commit(label);
  return result;
}
