import { readWaypointGraphs } from 'polku';
import { describe, expect, test } from 'vitest';
import { CAVE, edit, exported, type } from './edit-steps.js';
import { autosaved, button, expectName } from './file-steps.js';
import { executable, useStudio } from './studio.js';

const HALL = ['##########', '#S...#..G#', '#....#...#', '#....#...#', '#........#', '##########'].join('\n');

async function graphsOf(page) {
  const text = (await exported(page, 'Waypoint graphs')).content.toString();
  return new Map(Object.entries(readWaypointGraphs(text)));
}

const edgesOf = (graph) =>
  graph.edges().map(({ from, to, oneWay, cost }) => `${from}${oneWay ? '>' : '-'}${to} ${cost}`);

describe.skipIf(!executable)("the Edit tab's waypoints", () => {
  const openStudio = useStudio();

  async function inHall() {
    const page = await openStudio(CAVE);
    return { page, mouse: await edit(page, { 'hall.txt': HALL }, 'hall', { width: 10, height: 6 }) };
  }

  test('are chained, joined one way, moved, renamed and priced, and outlast a reload', async () => {
    const { page, mouse } = await inHall();
    await page.keyboard.press('k');
    await mouse.click([1.5, 2.5], [1.5, 4.5], [7.5, 4.5]);
    await page.keyboard.press('Enter');
    await page.getByLabel('Draw one-way edges').check();
    await mouse.drag([7.5, 4.5], [7.5, 2.5]);
    await page
      .getByRole('status')
      .filter({ hasText: 'No way out of' })
      .getByRole('button', { name: 'w4' })
      .click();
    await type(page, 'Id', 'w1');
    await page.getByText('Another waypoint is already called w1.').waitFor();
    await type(page, 'Id', '<b>');
    await type(page, 'Tags', 'shop, inn');
    await type(page, 'Graph name', '__proto__');

    await page.getByRole('radio', { name: 'Waypoint' }).click();
    await mouse.drag([7.5, 2.5], [7.5, 1.5]);
    await mouse.click([4, 4.5]);
    await type(page, 'Edge cost', 20);
    await mouse.click([1.5, 2.5]);
    await page.keyboard.press('Delete');
    await page.getByText('3 waypoints, 2 edges.').waitFor();
    await page.keyboard.press('Control+z');
    await autosaved(page);
    await page.reload();
    await expectName(page, 'hall');

    const graph = (await graphsOf(page)).get('__proto__');
    expect(edgesOf(graph)).toEqual(['w1-w2 2', 'w2-w3 20', 'w3><b> 3']);
    expect(graph.waypoints('inn')).toEqual([{ id: '<b>', x: 7.5, y: 1.5, tags: ['shop', 'inn'] }]);
  });

  test('are taken from the objects, and connected round the walls', async () => {
    const { page, mouse } = await inHall();
    await page.keyboard.press('w');
    await button(page, 'New graph').click();
    await button(page, 'From objects').click();
    await mouse.click([1.5, 4.5], [8.5, 4.5]);
    await page.getByText('Not connected').waitFor();
    await button(page, 'Connect automatically').click();
    await page.getByText('4 waypoints, 3 edges. No problems found.').waitFor();
    await page.getByLabel('Graph', { exact: true }).selectOption('routes');
    await button(page, 'Delete this graph').click();

    const graphs = await graphsOf(page);
    expect([...graphs.keys()]).toEqual(['objects']);
    const [start, goal] = graphs.get('objects').waypoints();
    expect(graphs.get('objects').findRoute(start.id, goal.id).waypoints).toEqual([
      start.id,
      'w3',
      'w4',
      goal.id,
    ]);
  });
});
