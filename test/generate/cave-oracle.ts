export const cellsOf = (level) => level.layers[0].values;

export const floorOf = (level) => cellsOf(level).reduce((count, value) => count + Number(value === 0), 0);

/** The cells of one value that are joined to a cell, each with its number of steps. */
function flood(level, first, isDiagonal = false) {
  const { width, height } = level;
  const cells = cellsOf(level);
  const moves = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ];
  if (isDiagonal) moves.push([1, 1], [1, -1], [-1, 1], [-1, -1]);
  const steps = new Map([[first, 0]]);
  for (const [cell, count] of steps) {
    for (const move of moves) {
      const x = (cell % width) + move[0];
      const y = Math.floor(cell / width) + move[1];
      const next = y * width + x;
      if (x >= 0 && y >= 0 && x < width && y < height && cells[next] === cells[first] && !steps.has(next))
        steps.set(next, count + 1);
    }
  }
  return steps;
}

/** Of the pieces of wall that do not touch the border. */
export function islandSizesOf(level) {
  const seen = new Set();
  const sizes = [];
  cellsOf(level).forEach((value, cell) => {
    if (value === 0 || seen.has(cell)) return;
    const piece = flood(level, cell, true);
    for (const other of piece.keys()) seen.add(other);
    sizes.push(piece.size);
  });
  return sizes.slice(1);
}

/** What keeps a cave from being playable, if anything. */
export function faultOf(level, minFloor = 0.25) {
  const { width, height, objects } = level;
  const cells = cellsOf(level);
  const isBorder = (cell) => cell < width || cell >= cells.length - width || (cell + 1) % width < 2;
  if (cells.some((value, cell) => value > 1 || (value === 0 && isBorder(cell)))) return 'a bad cell';
  if (objects.map(({ type }) => type).join() !== 'start,exit') return 'other objects than start and exit';
  const [start, exit] = objects.map(({ x, y }) => Math.floor(y) * width + Math.floor(x));
  if (start === exit || cells[start] + cells[exit] > 0) return 'a misplaced end';
  const steps = flood(level, start);
  if (steps.size !== floorOf(level)) return 'floor that is cut off';
  if ([...steps.values()].at(-1) !== steps.get(exit)) return 'floor further than the exit';
  return steps.size < minFloor * width * height ? 'too little floor' : undefined;
}

/** The share of cells that differ from the one before: a half for static. */
export function roughnessOf(level) {
  const cells = cellsOf(level);
  return cells.filter((value, cell) => cell > 0 && value !== cells[cell - 1]).length / cells.length;
}
