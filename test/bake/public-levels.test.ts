import { bakeGrid, bakeHexGrid, bakeWaypoints } from 'polku';
import { bakeNavMesh } from 'polku/navmesh';
import { readLevelFile, readLevelsFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { publicFiles, TILED_MAPS } from '../formats/harness.js';
import { hasPublicData, publicPath, readPublicText, sample } from '../public-data.js';
import { ensureClose } from '../support/assertions.js';
import { mapCells } from '../support/sketch.js';
import { areaOf, isOpenAt } from './levels.js';

const hasLevels = hasPublicData('tiled') && hasPublicData('ldtk');
const files = hasLevels ? [...publicFiles('tiled', TILED_MAPS), ...publicFiles('ldtk', /\.ldtk$/)] : [];
const EXAMPLES = 'tiled/mapeditor/examples';
const STATIC = { solid: [{ property: 'bodyType', equals: 'static' }] };

const gridOf = (level, rules) => (level.layout.kind === 'hexagonal' ? bakeHexGrid : bakeGrid)(level, rules);
const openCellsOf = (grid) => mapCells(grid, (cell) => (grid.getCell(cell).walkable ? [cell] : [])).flat(2);

describe.skipIf(!hasLevels)('the editors’ own files', () => {
  test.each(files)('%s bakes, and its navmesh is open wherever its grid is', async (name) => {
    for (const level of await readLevelsFile(publicPath(name))) {
      bakeWaypoints(level);
      // Few of them follow the conventions, so they are also baked with their top layer solid.
      const top = level.layers.findLast(({ kind, name: own }) => kind !== 'image' && own !== '');
      for (const rules of [{}, { solid: top ? [top.name] : [] }]) {
        const [grid, mesh] = [gridOf(level, rules), bakeNavMesh(level, rules)];
        const centres = sample(openCellsOf(grid), 200).map((cell) => grid.cellCenter(cell));
        expect(centres.filter((centre) => !isOpenAt(mesh, centre))).toEqual([]);
      }
    }
  });

  // No code of Polku's had a part in these figures. A Python script read each .tmx as Tiled 1.8.2 exports it
  // (`tiled --export-map json --embed-tilesets --detach-templates --resolve-types-and-properties`), and each
  // .ldtk as it is. It counted tiles and IntGrid values; where there are shapes, it had Shapely join them, count
  // the cells that they miss, and measure the area that they leave.
  test.each([
    [`${EXAMPLES}/perspective_walls.tmx`, {}, 947, 947 * 31 * 31],
    [`${EXAMPLES}/hexagonal-mini.tmx`, { solid: [12, 13] }, 257, 257 * 14 * 9],
    [`${EXAMPLES}/isometric_grass_and_water.tmx`, { solid: [22, 23] }, 558, 558 * 32 * 32],
    [`${EXAMPLES}/isometric_staggered_grass_and_water.tmx`, { solid: [22, 23] }, 1869, 1869 * 32 * 32],
    [`${EXAMPLES}/orthogonal-outside.tmx`, { solid: ['Fixture', 'Trigger', 'Sign'] }, 1260, 333_168],
    [`${EXAMPLES}/sticker-knight/map/sandbox.tmx`, STATIC, 3005, 3_195_968],
    [`${EXAMPLES}/sticker-knight/map/sandbox2.tmx`, STATIC, 2099, 2_154_320],
    ['tiled/rs-tiled/templates/example.tmx', {}, 2771, 3_382_016],
    ['tiled/rs-tiled/templates/example.tmx', { subdivisions: 2 }, 13_211, 3_382_016],
    ['ldtk/samples/Typical_TopDown_example.ldtk', {}, 312, 312 * 16 * 16],
    ['ldtk/samples/Typical_2D_platformer_example.ldtk', { solid: ['dirt', 'stone'] }, 477, 477 * 16 * 16],
    ['ldtk/samples/AutoLayers_5_Advanced.ldtk', {}, 833, 833 * 8 * 8],
    ['ldtk/samples/WorldMap_GridVania_layout.ldtk', {}, 190, 190 * 16 * 16],
  ])('%s with %j has %d walkable cells', async (name, rules, count, area) => {
    const level = await readLevelFile(publicPath(name));
    expect(openCellsOf(gridOf(level, rules))).toHaveLength(count);
    // The one ellipse is drawn a little outside its true line.
    ensureClose(areaOf(bakeNavMesh(level, rules)), area, 'area', name.includes('outside') ? 1e-4 : 1e-9);
  });

  test('each patrol in Entities.ldtk is a route through the cells that the file lists', async () => {
    const name = 'ldtk/samples/Entities.ldtk';
    const graph = bakeWaypoints(await readLevelFile(publicPath(name)), { waypoints: ['Enemy'] });
    const patrols = JSON.parse(readPublicText(name))
      .levels[0].layerInstances.flatMap((layer) => layer.entityInstances)
      .map(({ iid, fieldInstances }) => [
        iid,
        fieldInstances.find((field) => field.__identifier === 'patrol')?.__value,
      ])
      .filter(([, cells]) => cells?.length > 0);
    expect(patrols.length).toBeGreaterThan(0);
    for (const [iid, cells] of patrols) {
      const points = cells.map(({ cx, cy }) => ({ x: 16 * cx + 8, y: 16 * cy + 8 }));
      expect(graph.findRoute(iid, `${iid}.${cells.length - 1}`).points.slice(1)).toEqual(points);
    }
  });
});
