import type { Random } from '../../core/random.js';
import type { Plan } from '../plan/plan.js';
import { Builder } from './builder.js';
import type { TemplateSettings } from './settings.js';

export { TEMPLATE_KEYS, type TemplateSettings } from './settings.js';

/** Rooms from templates, joined by doorways of one cell. The caller checks the size, and for unknown keys. */
export function planOfTemplates(
  random: Random,
  settings: TemplateSettings & { width: number; height: number },
): Plan {
  const builder = new Builder(random, settings);
  // The list grows while it is walked.
  for (const room of builder.rooms) builder.settle(room);
  return builder.plan;
}
