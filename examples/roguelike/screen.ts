import type { Cell } from 'polku';
import { FULL_HEALTH, isAt, LAST_DEPTH, type Game } from './game.js';

/** Of the terminal's 256 colours. */
const COLORS = { hero: 231, monster: 203, wall: 180, floor: 144, remembered: 240, help: 245 };
const LOCK_COLORS = [220, 45, 213];
const GLYPHS: Record<string, string> = { door: '+', key: 'k', potion: '!', exit: '>' };
const HELP = 'Arrows or hjkl move and fight, yubn go diagonally, . waits, q quits';
const ENDINGS: Record<string, string> = { died: 'You die.', won: 'You find the way out. You win!' };

const paint = (text: string, color: number): string => `\x1b[38;5;${color}m${text}\x1b[39m`;
const colorOfLock = (lock?: number): number => (lock ? LOCK_COLORS[lock - 1] : 120);

/** The news, the map, the hero's state and the keys to press. It fits 80 columns by 24 rows. */
export function screenOf(game: Game): string[] {
  const { grid, hero, news, outcome = '' } = game;
  const map = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => drawCell(game, { x, y })).join(''),
  );
  const bar = paint('█'.repeat(hero.health), COLORS.monster) + '·'.repeat(FULL_HEALTH - hero.health);
  const keys = [...game.keys].map((lock) => paint(String(lock), colorOfLock(lock))).join(' ') || 'none';
  return [
    ENDINGS[outcome] ?? news.slice(0, 4).join(' '),
    ...map,
    `Depth ${game.depth}/${LAST_DEPTH}  Health ${bar} ${hero.health}  Keys ${keys}  Seed ${game.seed}`,
    paint(HELP, COLORS.help),
  ];
}

function drawCell(game: Game, cell: Cell): string {
  if (!game.remembered.has(game.indexOf(cell))) return ' ';
  if (isAt(cell)(game.hero)) return paint('@', COLORS.hero);
  const isVisible = game.visible.has(game.indexOf(cell));
  const monster = game.monsters.find(isAt(cell));
  if (monster && isVisible) return paint(monster.name[0], COLORS.monster);
  const thing = game.things.find(isAt(cell));
  if (thing) return paint(GLYPHS[thing.type], colorOfLock(thing.lock));
  const [glyph, color] = game.grid.getCell(cell).walkable ? ['.', COLORS.floor] : ['#', COLORS.wall];
  return paint(glyph, isVisible ? color : COLORS.remembered);
}
