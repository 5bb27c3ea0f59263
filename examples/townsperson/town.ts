import { WaypointGraph } from 'polku';

/** People go to the waypoints tagged 'place'. The others are street corners. */
export function buildTown(): WaypointGraph {
  const town = new WaypointGraph();
  const place = { tags: ['place'] };
  town.addWaypoint('home', { x: 0, y: 12 }, place);
  town.addWaypoint('well', { x: 20, y: 13 }, place);
  town.addWaypoint('bakery', { x: 13, y: 0 }, place);
  town.addWaypoint('inn', { x: 38, y: 5 }, place);
  town.addWaypoint('mill', { x: 33, y: 25 }, place);
  town.addWaypoint('lane', { x: 9, y: 16 });
  town.addWaypoint('arch', { x: 26, y: 2 });
  town.addWaypoint('bridge', { x: 19, y: 23 });

  town.connect('home', 'lane');
  town.connect('lane', 'well');
  town.connect('well', 'bakery');
  town.connect('bakery', 'arch');
  town.connect('arch', 'inn');
  town.connect('well', 'inn');
  town.connect('well', 'bridge');
  town.connect('bridge', 'mill');
  town.connect('inn', 'mill', { oneWay: true });
  return town;
}
