// The files that the manual's snippets open.
import { createLevel } from 'polku';
import { saveStudioProject } from 'polku/formats';
import { fixture } from '../fixtures/index.js';
import { tmx } from '../formats/harness.js';

const [WIDTH, HEIGHT] = [48, 24];

/** Rows in which one column has `mark`, but for a gap at the bottom. */
const rowsWith = (column, mark, blank) =>
  Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => (x === column && y < HEIGHT - 4 ? mark : blank)),
  );

const layer = (name, column) =>
  `<layer name="${name}" width="${WIDTH}" height="${HEIGHT}">
    <data encoding="csv">${rowsWith(column, 1, 0)}</data>
  </layer>`;

const TOWN_PARTS = `
  <tileset firstgid="1" name="cliffs" tilewidth="16" tileheight="16">
    <image source="cliffs.png" width="64" height="64"/>
    <tile id="4" type="cliff"/><tile id="5" type="cliff"/><tile id="6" type="cliff"/>
  </tileset>
  ${['Walls', 'Houses', 'Water', 'Mud'].map((name, index) => layer(name, 8 * index + 8)).join('')}
  <objectgroup name="Roads">
    <object id="1" x="40" y="360"><polyline points="0,0 300,0 600,0"/></object>
  </objectgroup>
  <objectgroup name="Places">
    <object id="2" name="well" x="40" y="360"><point/></object>
    <object id="3" name="inn" x="640" y="360"><point/></object>
  </objectgroup>
  <objectgroup name="Things">
    <object id="4" type="start" x="40" y="40"><point/></object>
    <object id="5" type="sensor" x="64" y="128" width="16" height="16"/>
    <object id="6" type="TallGrass" x="64" y="160" width="32" height="32">
      <properties><property name="cost" type="int" value="2"/><property name="terrain" value="swamp"/></properties>
    </object>
  </objectgroup>`;
const TOWN = tmx(TOWN_PARTS, { width: WIDTH, height: HEIGHT });

const ldtkLayer = (__identifier, __type, fields) => ({
  ...{ __identifier, __type, __cWid: WIDTH, __cHei: HEIGHT, __gridSize: 16, layerDefUid: 1 },
  ...fields,
});
const player = {
  __identifier: 'Player',
  iid: 'player',
  px: [32, 32],
  __pivot: [0, 0],
  width: 16,
  height: 16,
};
const WORLD = JSON.stringify({
  defs: {
    layers: [{ uid: 1, intGridValues: [{ value: 1, identifier: 'wall' }] }],
    entities: [],
    tilesets: [],
  },
  levels: ['Hall', 'Cellar'].map((identifier) => ({
    ...{ identifier, iid: identifier, pxWid: 16 * WIDTH, pxHei: 16 * HEIGHT },
    layerInstances: [
      ldtkLayer('Things', 'Entities', { entityInstances: [player] }),
      ldtkLayer('Ground', 'IntGrid', { intGridCsv: rowsWith(6, 1, 0).flat() }),
    ],
  })),
});

const ARENA = [`type octile\nheight ${HEIGHT}\nwidth ${WIDTH}\nmap`]
  .concat(rowsWith(8, '@', '.').map((row) => row.join('')))
  .join('\n');
const SCENARIO = `version 1\n0 arena.map ${WIDTH} ${HEIGHT} 0 0 5 0 5\n`;

function studioProject() {
  const legend = [{ value: 0, name: 'floor', surface: {} }];
  const level = createLevel({ width: 2, height: 2, values: new Uint8Array(4), legend });
  return saveStudioProject({
    name: 'Castle',
    level,
    rules: {},
    spaceKind: 'grid',
    graphs: new Map(),
    art: new Map(),
  });
}

export const sampleFiles = () => ({
  ...{ 'town.tmx': TOWN, 'level.tmx': TOWN, 'maps/town.tmx': TOWN },
  ...{ 'world.ldtk': WORLD, 'maps/world.ldtk': WORLD },
  ...{ 'arena.map': ARENA, 'maps/arena.map': ARENA },
  ...{ 'arena.map.scen': SCENARIO, 'tests/arena.map.scen': SCENARIO },
  'maze.txt': fixture('maze.txt'),
  'rules.json': '{ "solid": ["Houses"] }',
  'sample.txt': '......\n.###..\n.###..\n.###..\n......\n......\n',
  'castle.polku': studioProject(),
});
