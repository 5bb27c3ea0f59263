import { signal } from '@preact/signals';
import { Brush, Circle, DoorOpen, Eraser, Flower2, Hand, MapPin, Mountain, MousePointer2 } from 'lucide';
import { PaintBucket, PaintRoller, Pentagon, Pipette, Slash, Square, SquareDashed } from 'lucide';
import { CircleDot, TreePine, Waypoints, type IconNode } from 'lucide';
import type { VNode } from 'preact';
import type { Project } from '../project/project.js';
import { boxTool, chainTool, circleTool, doorTool } from './objects/draw-tools.js';
import { PointOptions, pointTool, SnapOption } from './objects/draw-tools.js';
import { selectTool } from './objects/select-tool.js';
import { BrushOptions, brushTool, EraserOptions, eraserTool } from './paint/tools.js';
import { fillTool, InkOptions, rectangleTool } from './paint/tools.js';
import { pickTool } from './solids/pick-tool.js';
import type { EditTool } from './state.js';
import { DetailOptions, detailTool, SculptOptions, sculptTool } from './terrain/brush-tools.js';
import { SurfaceOptions, surfaceTool } from './terrain/brush-tools.js';
import { PropOptions, propTool } from './terrain/prop-tool.js';
import { ConnectOptions } from './waypoints/panel.js';
import { connectTool, waypointTool } from './waypoints/tools.js';

export interface ToolKind {
  label: string;
  key: string;
  icon: IconNode;
  /** One line on how to use it. */
  hint: string;
  create: (project: Project) => EditTool;
  Options?: (props: { project: Project }) => VNode;
  /** Whether the panel of waypoint graphs goes with it. */
  hasGraphs?: boolean;
  /** Why it does not apply to a project, if it does not. */
  obstacle?: (project: Project) => string | undefined;
}

export const NEEDS_TERRAIN = 'This level is not a terrain. Make one in the Generate tab.';

const needsTerrain =
  (part?: 'details' | 'catalogue') =>
  ({ terrain }: Project): string | undefined => {
    if (!terrain) return NEEDS_TERRAIN;
    return part && Object.keys(terrain.recipe[part]).length === 0
      ? `This terrain has no ${part}.`
      : undefined;
  };

export const TOOL_GROUPS: Record<'Choose' | 'Paint' | 'Colliders' | 'Place' | 'Terrain', ToolKind[]> = {
  Choose: [
    {
      label: 'Select',
      key: 'v',
      icon: MousePointer2,
      hint: 'Click an object or waypoint to select it, then drag it or its handles. Drag elsewhere to pan.',
      create: selectTool,
      Options: SnapOption,
    },
    {
      label: 'Pan',
      key: 'h',
      icon: Hand,
      hint: 'Drag to move the view. With any tool, hold Space or use two fingers.',
      create: () => ({ cursor: 'grab' }),
    },
    {
      label: 'Pick tile',
      key: 'i',
      icon: Pipette,
      hint: 'Click or drag over tiles to make all like them solid, or open if they are. Again resets them.',
      create: pickTool,
      obstacle: ({ level }) =>
        level.layers.some((layer) => 'cellWidth' in layer) ? undefined : 'This level has no tiles.',
    },
  ],
  Paint: [
    {
      label: 'Brush',
      key: 'b',
      icon: Brush,
      hint: 'Drag to paint. [ and ] change the size.',
      create: brushTool,
      Options: BrushOptions,
    },
    {
      label: 'Rectangle',
      key: 'r',
      icon: SquareDashed,
      hint: 'Drag to paint a rectangle of cells.',
      create: rectangleTool,
      Options: InkOptions,
    },
    {
      label: 'Fill',
      key: 'f',
      icon: PaintBucket,
      hint: 'Click to paint all the joined cells of one kind.',
      create: fillTool,
      Options: InkOptions,
    },
    {
      label: 'Eraser',
      key: 'e',
      icon: Eraser,
      hint: 'Drag to erase. [ and ] change the size.',
      create: eraserTool,
      Options: EraserOptions,
    },
  ],
  Colliders: [
    {
      label: 'Box',
      key: 'x',
      icon: Square,
      hint: 'Drag to draw a solid box.',
      create: boxTool,
      Options: SnapOption,
    },
    {
      label: 'Circle',
      key: 'c',
      icon: Circle,
      hint: 'Drag outwards from its centre to draw a solid circle.',
      create: circleTool,
      Options: SnapOption,
    },
    {
      label: 'Polygon',
      key: 'p',
      icon: Pentagon,
      hint: 'Click each corner. Finish on the first or last, or with Enter.',
      create: (project) => chainTool(project, 'polygon'),
      Options: SnapOption,
    },
    {
      label: 'Line',
      key: 'l',
      icon: Slash,
      hint: 'Drag a thin wall, or click each bend and finish with Enter.',
      create: (project) => chainTool(project, 'line'),
      Options: SnapOption,
    },
  ],
  Place: [
    {
      label: 'Point',
      key: 'm',
      icon: MapPin,
      hint: 'Click to place a point. Placing the start again moves it.',
      create: pointTool,
      Options: PointOptions,
    },
    {
      label: 'Door',
      key: 'd',
      icon: DoorOpen,
      hint: 'Click or drag across a doorway. Doors open and shut in the Play tab.',
      create: doorTool,
      Options: SnapOption,
    },
    {
      label: 'Waypoint',
      key: 'w',
      icon: CircleDot,
      hint: 'Click to place a waypoint, and drag to move one. Click an edge to edit it.',
      create: waypointTool,
      hasGraphs: true,
      Options: SnapOption,
    },
    {
      label: 'Connect',
      key: 'k',
      icon: Waypoints,
      hint: 'Drag from one waypoint to another, or click along a route and finish with Enter.',
      create: connectTool,
      hasGraphs: true,
      Options: ConnectOptions,
    },
  ],
  Terrain: [
    {
      label: 'Sculpt',
      key: 's',
      icon: Mountain,
      hint: 'Drag or hold to shape the ground. Shift swaps raising and lowering.',
      create: sculptTool,
      Options: SculptOptions,
      obstacle: needsTerrain(),
    },
    {
      label: 'Surface',
      key: 'u',
      icon: PaintRoller,
      hint: 'Drag or hold to paint a surface. It changes only the look.',
      create: surfaceTool,
      Options: SurfaceOptions,
      obstacle: needsTerrain(),
    },
    {
      label: 'Detail',
      key: 't',
      icon: Flower2,
      hint: 'Drag or hold to scatter a detail. Shift erases it.',
      create: detailTool,
      Options: DetailOptions,
      obstacle: needsTerrain('details'),
    },
    {
      label: 'Object',
      key: 'o',
      icon: TreePine,
      hint: 'Click to place it. The trees and rocks marked in yellow make way.',
      create: propTool,
      Options: PropOptions,
      obstacle: needsTerrain('catalogue'),
    },
  ],
};

export const TOOLS = Object.values(TOOL_GROUPS).flat();
export const [SELECT] = TOOLS;

export const chosenTool = signal(SELECT);

export function toolFor(project: Project): ToolKind {
  return chosenTool.value.obstacle?.(project) ? SELECT : chosenTool.value;
}
