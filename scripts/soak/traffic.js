// All that plans beside the world: a crowd, a queue, a cache, flow fields and a worker.
import { Crowd, FlowField, Follower, Grid, PathCache, PathQueue } from 'polku';
import { WorkerPool } from 'polku/workers';
import { Roster } from './roster.js';

/** As many as any space keeps data for. */
const KINDS_OF_UNIT = 64;

export function startTraffic({ space, anywhere }, random, tally) {
  const cache = new PathCache(space, { capacity: 16 });
  const queue = new PathQueue(space, { expansions: 100, cache });
  const crowd = new Crowd(space, { planner: queue });
  const pool = new WorkerPool(space, { size: 1 });
  const courier = new Follower(space, { position: anywhere(), speed: 3, planner: pool });
  const lifelong = new AbortController();
  const [depot, market] = [anywhere(), anywhere()];

  const anyOptions = () => ({
    radius: random.between(0, 0.7),
    areaCosts: { mud: random.between(1, 4), fire: Infinity, [`rumour ${random.next()}`]: 2 },
    snap: 2,
  });
  const count = (name) => (path) => tally(name, Number(path.status === 'found'));

  const addUnit = () => {
    tally('units spawned');
    const unit = crowd.add({
      position: anywhere(),
      radius: 0.3,
      speed: 3,
      onArrive: () => tally('arrivals'),
    });
    unit.moveTo(random.next() < 0.5 ? depot : anywhere());
    return unit;
  };
  const veteran = addUnit();
  const units = new Roster(random, 3, addUnit, (unit) => crowd.remove(unit)).fill();
  const lifelongField =
    space instanceof Grid ? new FlowField(space, depot, { radius: 0.3, snap: 2 }) : undefined;

  function followField() {
    const options = { ...anyOptions(), radius: random.between(0.3, 0.7) };
    units.any().followField(random.next() < 0.5 ? lifelongField : new FlowField(space, anywhere(), options));
    tally('fields followed');
  }

  function cancelRequest() {
    queue.request(anywhere(), anywhere(), anyOptions()).cancel();
    tally('requests cancelled');
  }

  return {
    pool,
    step(dt, tick) {
      if (tick % 8 === 0) {
        crowd.remove(addUnit());
        cancelRequest();
      }
      if (tick % 200 === 20) units.turnOver();
      if (tick % 200 === 30 && lifelongField) followField();
      if (tick % 200 === 40) {
        const options = { ...anyOptions(), priority: random.next(), onPath: count('queued paths') };
        const request = queue.request(anywhere(), anywhere(), options);
        queue.step();
        if (random.next() < 0.3) request.cancel();
      }
      if (tick % 200 < 2) tally('cached paths', Number(cache.findPath(depot, market).expanded === 0));
      if (tick % 100 === 0 && veteran.status !== 'moving') veteran.moveTo(anywhere());
      queue.step();
      crowd.step(dt);
      courier.step(dt);
    },

    /**
     * Fills the caches for rare kinds of unit with the same ones each time, so that samples of memory compare.
     * Those of the game's own units stay as they are, with anything that has piled up in them.
     */
    async settle() {
      const [from, to] = [depot, { x: depot.x + 0.01, y: depot.y }];
      for (let kind = 1; kind <= KINDS_OF_UNIT; kind++) {
        const rare = { radius: kind / 180, areaCosts: { mud: 1 + kind } };
        for (const options of [{ radius: 0 }, { radius: 0.3 }, rare]) {
          space.findPath(from, to, options);
          await pool.findPath(from, to, options);
        }
      }
    },

    /** The worker answers in order, so nothing is left pending, and the game does not depend on its speed. */
    async askWorker() {
      courier.moveTo(anywhere());
      const impatient = new AbortController();
      const aborted = pool.findPath(anywhere(), anywhere(), { signal: impatient.signal }).catch((reason) => {
        if (reason !== impatient.signal.reason) throw reason;
        tally('requests cancelled');
      });
      impatient.abort('too late');
      const options = { ...anyOptions(), signal: lifelong.signal };
      await Promise.all([
        aborted,
        pool.findPath(anywhere(), anywhere(), options).then(count('worker paths')),
      ]);
    },
  };
}
