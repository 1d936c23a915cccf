import { expect, test } from 'vitest';
import { PLANT_ROW, Project } from '../../bench/testing/cli.js';

/** The view that follows these calls. */
async function viewAfter(change: object, ...calls: string[]): Promise<string> {
  using project = new Project();
  const file = project.write('s.yaml', { ...PLANT_ROW, ...change });
  const { stdout } = await project.bench(['play', file], {
    input: calls.map((call) => `${call}\n`).join(''),
  });
  return stdout.slice(stdout.lastIndexOf('Friday, spring 5'));
}

test('lists are in reading order, and water is located', async () => {
  const view = await viewAfter({}, 'till (67,18) (60,18) (70,22)');
  expect(view).toContain('- empty soil: (60,18) (67,18) (62,20)-(66,20) (70,22)\n');
  expect(view).toContain('- nearest water: (70,28)\n');
});

test('the last calls tell a partial result from a failure, and drop an old list', async () => {
  const view = await viewAfter({}, 'inspect', 'water (62,20)-(62,21)', 'water (62,20)');
  expect(view).toContain('> inspect => Farm around (64,17): (list no longer shown)\n');
  expect(view).toContain('=> PARTLY: watered 1 of 2. (62,21): not tilled.\n');
  expect(view).toContain('=> FAILED: watered 0 of 1. (62,20): already wet.\n');
});

test("a goal's tile is listed once, however near it is", async () => {
  const setup = { ...PLANT_ROW.setup, debris: [{ from: [64, 19], kind: 'stone' }] };
  const view = await viewAfter({ setup, success: 'tile(64,19).thing is none' });
  expect(view.match(/^- Stone: .*\(64,19\)/gm)).toHaveLength(1);
});
