import type { Cell, Point } from 'polku';
import type { Project } from '../../project/project.js';
import { notify } from '../../shell/notices.js';
import type { Pointer } from '../../viewport/frame.js';
import { latticeOf } from '../lattice.js';
import { COLORS, lines } from '../marks.js';
import { cellPreview } from '../paint/tools.js';
import { dragPreview, type EditTool } from '../state.js';
import { candidateAt, type Candidate } from './candidates.js';
import { toggleSolid } from './edits.js';
import { outcomeOf } from './panel.js';

export function pickTool(project: Project): EditTool {
  const lattice = latticeOf(project.level);
  return {
    preview: (pointer) => cellPreview(project, pointer),
    press({ world: first }) {
      const pickedByName = new Map<string, Candidate>();
      const outlines: Point[][] = [];
      let last = lattice.cellAt(first);
      const pick = (cell: Cell, point = lattice.centre(cell.x, cell.y)): void => {
        const candidate = candidateAt(project.level, point);
        if (!candidate || pickedByName.has(candidate.name)) return;
        const corners = lattice.outline(cell);
        pickedByName.set(candidate.name, candidate);
        outlines.push([...corners, corners[0]]);
      };
      const move = ({ world }: Pointer): void => {
        for (const cell of lattice.walk(last, lattice.cellAt(world))) pick((last = cell));
        dragPreview.value = { drawing: lines(outlines, COLORS.selected, 2) };
      };
      pick(last, first);
      return { move, end: () => toggle(project, [...pickedByName.values()]) };
    },
  };
}

function toggle(project: Project, candidates: Candidate[]): void {
  if (candidates.length === 0) {
    notify('There is no tile there, on the layers that are shown.', 'warning');
    return;
  }
  const toggled = toggleSolid(project, candidates);
  const subject = toggled.length === 1 ? `${toggled[0].name} is` : `${toggled.length} kinds of tile are`;
  notify(`${subject} now ${outcomeOf(toggled.flatMap(({ surfaces = [] }) => surfaces))}.`);
}
