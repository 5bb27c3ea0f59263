import {
  Archive,
  Box,
  Braces,
  FileText,
  Grid3x3,
  Image,
  Map as MapIcon,
  Mountain,
  Save,
  Shapes,
  SlidersHorizontal,
  Sprout,
  SquareDashed,
  Trees,
  Waypoints,
  type IconNode,
} from 'lucide';
import type { Project } from '../../project/project.js';
import type { Format } from './run.js';

export interface ExportChoice {
  format: Format;
  label: string;
  detail: string;
  icon: IconNode;
  isDisabled?: boolean;
}

const TERRAIN: ExportChoice[] = [
  { format: 'terrain-all', label: 'Whole terrain', detail: 'All of these in one zip', icon: Archive },
  { format: 'terrain-glb', label: '3D model', detail: 'GLB with land, water and objects', icon: Box },
  { format: 'terrain-unity', label: 'Unity', detail: 'RAW heights and splat maps', icon: Mountain },
  { format: 'terrain-unreal', label: 'Unreal', detail: 'PNG heights and weight maps', icon: Mountain },
  { format: 'terrain-preview', label: 'Preview', detail: 'A shaded PNG from above', icon: Image },
  {
    format: 'terrain-details',
    label: 'Detail maps',
    detail: 'PNG densities of grass and such',
    icon: Sprout,
  },
  {
    format: 'terrain-objects',
    label: 'Object list',
    detail: 'JSON of each tree, rock and house',
    icon: Trees,
  },
  {
    format: 'terrain-tiled',
    label: 'Terrain for Tiled',
    detail: 'A map sized for the editor',
    icon: MapIcon,
  },
  { format: 'terrain-recipe', label: 'Recipe', detail: 'JSON settings, without your edits', icon: Braces },
  {
    format: 'terrain-project',
    label: 'Terrain project',
    detail: 'For loadTerrain, with your edits',
    icon: Save,
  },
];

/** What a project can be exported as, in groups. */
export function exportChoices({ terrain, spaceKind, graphs }: Project): Record<string, ExportChoice[]> {
  const hasGraphs = graphs.size > 0;
  return {
    ...(terrain && { Terrain: TERRAIN }),
    Level: [
      {
        format: 'tmx',
        label: 'Tiled map (.tmx)',
        detail: 'XML, zipped with its art and rules',
        icon: MapIcon,
      },
      {
        format: 'tmj',
        label: 'Tiled map (.tmj)',
        detail: 'JSON, zipped with its art and rules',
        icon: MapIcon,
      },
      { format: 'text', label: 'Text map', detail: 'Only walls and floor, as # and .', icon: FileText },
      { format: 'picture', label: 'PNG picture', detail: 'The level as it is drawn here', icon: Image },
      { format: 'mask', label: 'PNG mask', detail: 'A pixel a cell, with black walls', icon: SquareDashed },
      { format: 'project', label: 'Studio project', detail: 'Everything, as Save gives it', icon: Save },
    ],
    Navigation: [
      {
        format: 'space',
        label: `Baked ${spaceKind}`,
        detail: 'For loadSpace: no baking in the game',
        icon: Grid3x3,
      },
      {
        format: 'rules',
        label: 'Baking rules',
        detail: 'JSON of what is solid or costly',
        icon: SlidersHorizontal,
      },
      {
        format: 'waypoints',
        label: 'Waypoint graphs',
        detail: hasGraphs ? 'JSON for readWaypointGraphs' : 'None yet: add them in the Edit tab',
        icon: Waypoints,
        isDisabled: !hasGraphs,
      },
      {
        format: 'svg',
        label: 'SVG drawing',
        detail: `The baked ${spaceKind} and the waypoints`,
        icon: Shapes,
      },
    ],
  };
}
