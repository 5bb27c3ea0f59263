import type { Level } from 'polku';
import type { Amount, DungeonRules } from 'polku/generate';
import { Reading } from './oracle.js';

/** The rooms and corridors of a level, as its cells show them. */
export function graphOf(level: Level) {
  const map = new Reading(level);
  const corridors = map.corridors();
  const neighbours = map.rooms.map((_, room) =>
    corridors.filter((ends) => ends.includes(room)).map(([one, other]) => (one === room ? other : one)),
  );
  const [start, exit] = ['start', 'exit'].map((type) => map.cellOf(map.all(type)[0]));
  const [first, last] = [map.roomAt[start], map.roomAt[exit]];
  const depths = new Map([[first, 0]]);
  for (const [room, depth] of depths)
    for (const next of neighbours[room]) if (!depths.has(next)) depths.set(next, depth + 1);
  const [fromStart, fromExit] = [map.flood(start), map.flood(exit)];
  const shutOut = map.all('door').map((door) => map.flood(start, [map.cellOf(door)]));
  const rooms = map.rooms.map((room, index) => {
    const isOnRoute = map.cellsOf(room).some((cell) => fromStart[cell] + fromExit[cell] === fromStart[exit]);
    const isEnd = index === first || index === last;
    return {
      ...room,
      isOnRoute,
      at: {
        start: index === first,
        exit: index === last,
        route: isOnRoute && !isEnd,
        side: !isOnRoute,
        'dead-end': neighbours[index].length === 1 && !isEnd,
        undefined: !isEnd,
      },
      fromStart: depths.get(index),
      behindLocks: shutOut.filter((steps) => steps[map.cellOf(room)] < 0).length,
      nextTo: neighbours[index].map((next) => map.rooms[next].name),
    };
  });
  const counts = {
    rooms: rooms.length,
    loops: corridors.length - rooms.length + 1,
    deadEnds: rooms.filter(({ at }) => at['dead-end']).length,
    route: rooms.filter(({ isOnRoute }) => isOnRoute).length,
  };
  const isPlain = corridors.every((ends) => ends.length === 2) && depths.get(last) + 1 === counts.route;
  return { rooms, counts, isPlain };
}

export function brokenRules(level: Level, rules: DungeonRules): string[] {
  const { rooms, counts, isPlain } = graphOf(level);
  const broken = isPlain ? [] : ['each corridor joins two rooms, and the shortest walk passes the fewest'];
  const check = (name: string, value: number, amount: Amount = {}) => {
    const { min = 0, max = Infinity } = typeof amount === 'number' ? { min: amount, max: amount } : amount;
    if (value < min || value > max) broken.push(`${name} is ${value}`);
  };
  for (const [name, count] of Object.entries(counts)) check(name, count, rules[name]);
  for (const { name, count = 1, size, at, behindLocks, fromStart, nextTo } of rules.named ?? []) {
    const named = rooms.filter((room) => room.name === name);
    check(`the count of ${name}`, named.length, count);
    for (const room of named) {
      for (const side of [room.width, room.height]) check(`a side of ${name}`, side, size);
      check(`behindLocks of ${name}`, room.behindLocks, behindLocks);
      check(`fromStart of ${name}`, room.fromStart, fromStart);
      if (!room.at[at]) broken.push(`${name} is not at ${at}`);
      if (nextTo && !room.nextTo.includes(nextTo)) broken.push(`${name} is not next to ${nextTo}`);
    }
  }
  return broken;
}
