import { Crowd, Follower, Grid, type Mover } from 'polku';
import { drawCrowd, drawMover, Trail, type Drawing } from 'polku/debug';
import { describe, expect, test } from 'vitest';
import { at, lengthOf } from '../support/geometry.js';
import { copyOf, isUnderway } from '../support/movers.js';
import { times } from '../support/property.js';
import { sketch } from '../support/sketch.js';
import { itemsOf, namesOf } from './layers.js';

const openGround = (): Grid => new Grid({ width: 20, height: 20 });

function linesOf(drawing: Drawing, name: string, isDashed: boolean): unknown[] {
  return drawing.flatMap((layer) =>
    layer.name === name && layer.kind === 'lines' && (layer.dashed ?? false) === isDashed ? layer.items : [],
  );
}

function walkWithTrail(mover: Mover, stepper: Follower | Crowd): Trail {
  const trail = new Trail(mover);
  while (isUnderway(mover)) {
    stepper.step(0.1);
    trail.record();
  }
  return trail;
}

describe('a mover', () => {
  test('shows its body, its heading, and the point that it has looked ahead to', () => {
    const hero = new Follower(openGround(), { position: at(1, 1), radius: 0.5 });
    const route = [at(1, 1), at(1, 5), at(9, 5)];
    hero.follow(route);
    hero.step(1);
    const drawing = drawMover(hero);
    expect(itemsOf(drawing, 'moving', 'circles')).toEqual([{ x: 1, y: 2, radius: 0.5 }]);
    expect(itemsOf(drawing, 'heading', 'arrows')).toEqual([{ x: 1, y: 2, heading: Math.PI / 2 }]);
    expect(itemsOf(drawing, 'look-ahead', 'lines')).toEqual([[at(1, 2), at(1, 5)]]);
    expect(itemsOf(drawing, 'planned', 'lines')).toEqual([route]);
    expect(namesOf(drawing)).not.toContain('walked');
  });

  test('with a trail, keeps the plan beside the shorter way that it walked', () => {
    const { grid } = sketch('......../.####.../.####.../........');
    const [from, to] = [at(0.5, 0.5), at(7.5, 3.5)];
    const hero = new Follower(grid, { position: from, radius: 0.1 });
    hero.moveTo(to);
    const drawing = drawMover(hero, walkWithTrail(hero, hero));
    const [planned] = itemsOf(drawing, 'planned', 'lines');
    const [walked] = itemsOf(drawing, 'walked', 'lines');
    expect(planned).toEqual(grid.findPath(from, to, { radius: 0.1 }).points);
    expect([walked[0], walked.at(-1)]).toEqual([from, to]);
    expect(lengthOf(walked)).toBeLessThan(lengthOf(planned));
    expect(namesOf(drawing)).toEqual(['planned', 'walked', 'arrived', 'heading']);
  });

  test('shows a plan that it dropped only as far as it had looked', () => {
    const hero = new Follower(openGround(), { position: at(1, 1) });
    const trail = new Trail(hero);
    hero.follow([at(1, 1), at(3, 1), at(3, 9)]);
    hero.step(1);
    trail.record();
    hero.follow([at(2, 1), at(2, 5), at(8, 5)]);
    expect(itemsOf(drawMover(hero, trail), 'planned', 'lines')).toEqual([
      [at(1, 1), at(3, 1)],
      [at(2, 1), at(2, 5), at(8, 5)],
    ]);
  });

  test('shows a plan when it chases a goal in plain reach', () => {
    const hero = new Follower(openGround(), { position: at(1, 1) });
    hero.moveTo(at(9, 1));
    hero.moveTo(at(9, 2));
    expect(itemsOf(drawMover(hero), 'planned', 'lines')).toEqual([[at(1, 1), at(9, 2)]]);
  });

  test.each(['follower', 'crowd'])('a link taken by a %s is not drawn as a walk through the wall', (kind) => {
    const { grid } = sketch('..#..');
    grid.addCellLink(at(1, 0), at(3, 0));
    const options = { position: at(0.5, 0.5), radius: 0.25 };
    const stepper = kind === 'crowd' ? new Crowd(grid) : new Follower(grid, options);
    const hero = stepper instanceof Crowd ? stepper.add(options) : stepper;
    hero.moveTo(at(4.5, 0.5));
    const drawing = drawMover(hero, walkWithTrail(hero, stepper));
    expect(linesOf(drawing, 'walked', false)).toHaveLength(2);
    expect(linesOf(drawing, 'walked', true)).toHaveLength(1);
    expect(linesOf(drawing, 'planned', true)).toEqual([[at(1.5, 0.5), at(3.5, 0.5)]]);
  });
});

describe('a trail', () => {
  test('keeps the latest places in order, and loses none while the mover stands still', () => {
    const hero = new Follower(openGround(), { position: at(1, 1) });
    const trail = new Trail(hero, { capacity: 3 });
    const xs = (): number[] => [
      ...new Set(itemsOf(drawMover(hero, trail), 'walked', 'lines')[0].map(({ x }) => x)),
    ];
    hero.moveTo(at(8, 1));
    times(20, () => {
      hero.step(1);
      trail.record();
    });
    expect(xs()).toEqual([6, 7, 8]);
    trail.clear();
    expect(xs()).toEqual([8]);
  });

  test('tells being put somewhere from walking there', () => {
    const hero = new Follower(openGround(), { position: at(1, 1) });
    const trail = new Trail(hero);
    hero.setPosition(at(5, 5));
    expect(linesOf(drawMover(hero, trail), 'walked', true)).toEqual([[at(1, 1), at(5, 5)]]);
  });
});

test('a crowd shows each unit under its status, facing its way, with the way left on request', () => {
  const crowd = new Crowd(openGround());
  crowd.add({ position: at(2, 2), radius: 1 });
  const walker = crowd.add({ position: at(10, 2) });
  crowd.remove(crowd.add({ position: at(15, 15) }));
  walker.moveTo(at(10, 18));
  crowd.step(1);
  const position = copyOf(walker.position);
  const drawing = drawCrowd(crowd, { paths: true });
  crowd.step(1);
  expect(itemsOf(drawing, 'idle', 'circles')).toEqual([{ x: 2, y: 2, radius: 1 }]);
  expect(itemsOf(drawing, 'moving', 'circles')).toEqual([{ ...position, radius: 0.5 }]);
  expect(itemsOf(drawing, 'planned', 'lines')).toEqual([[position, at(10, 18)]]);
  const [, [tip]] = itemsOf(drawing, 'heading', 'polygons');
  expect([tip.x, tip.y > position.y]).toEqual([10, true]);
  expect(namesOf(drawCrowd(crowd))).toEqual(['idle', 'moving', 'heading']);
});
