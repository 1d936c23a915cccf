import { expect, test } from 'vitest';
import { PLANT_ROW, Project } from '../../../bench/testing/cli.js';

test('a scenario offers the core tools and the kits that it names, or every kit', async () => {
  using project = new Project();
  const shown = async (scenario: object) =>
    (await project.bench(['play', project.write('a.yaml', scenario)], { input: 'discard {item: Axe}\n' }))
      .stdout;
  const [all, crafting] = [await shown(PLANT_ROW), await shown({ ...PLANT_ROW, kits: ['Crafting'] })];
  expect(all).toMatch(/^ {2}buy \{/m);
  expect(crafting).toMatch(/^ {2}plant \{.*^ {2}craft \{/ms);
  expect(crafting).not.toMatch(/^ {2}buy \{/m);
  expect(crafting).toContain('no usable call');
});

test('a solution may not use a tool that the scenario does not offer', async () => {
  using project = new Project();
  project.write('a.yaml', { ...PLANT_ROW, kits: [], solution: [{ do: 'stock' }] });
  const { code, stderr } = await project.bench(['validate', 'a.yaml']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('stock is in none of the "kits"')]);
});
