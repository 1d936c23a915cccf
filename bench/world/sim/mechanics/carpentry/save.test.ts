import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Edit } from '../../../../../harness/contract/protocol/edits.js';
import { farmOn } from '../../../../../harness/tools/farmer/testing/farm.js';
import { packagePath } from '../../../../base/paths.js';
import { readSave } from '../../../saves/save.js';
import { toSaveStart } from '../../../saves/start.js';
import { edited, inSimulator } from '../../../saves/testing/saves.js';
import { date, give, simulator } from '../../testing/support.js';
import { AT_ROBINS, nights } from '../animals/testing/ranch.js';

const withCoop = (more: string) =>
  edited([
    /<buildings>(?=\s*<Building)/,
    `<buildings><Building><tileX>40</tileX><tileY>20</tileY><tilesWide>6</tilesWide><tilesHigh>3</tilesHigh><buildingType>Coop</buildingType>${more}</Building>`,
  ]);

async function playing(file: string, ...edits: Edit[]) {
  const bridge = simulator({ save: toSaveStart(await readSave(file)) });
  await bridge.reset({ save: 'save', seed: 1, edits });
  return { bridge, game: await farmOn(bridge) };
}

it.each([
  ['coop', '<daysOfConstructionLeft>2</daysOfConstructionLeft>'],
  ['big_coop', '<daysUntilUpgrade>2</daysUntilUpgrade><upgradeName>Big Coop</upgradeName>'],
])('Robin finishes the %s that a save left her at, whatever date it is moved to', async (type, xml) => {
  const { game } = await playing(withCoop(xml), date('fall', 1));
  const coop = () => [...game.state.buildings.values()].find(({ x, y }) => x === 40 && y === 20);
  expect(coop()?.work).toEqual({ becomes: type, due: 59 });
  await nights(game, 2);
  expect(coop()).toMatchObject({ type, animalDoor: { open: false } });
});

it('a save keeps an upgrade of the house that is under way', async () => {
  const state = await inSimulator(
    edited(['<player>', '<player><daysUntilHouseUpgrade>1</daysUntilHouseUpgrade>']),
  );
  expect(state.buildings.get('Farmhouse')?.work?.becomes).toBe('upgraded_farmhouse');
});

it("a snapshot does not bring back a save's coop, nor what was in it", async () => {
  const egg =
    '<item><key><Vector2><X>5</X><Y>5</Y></Vector2></key><value><Object><name>Chest</name></Object></value></item>';
  const file = withCoop(`<indoors><objects>${egg}</objects></indoors>`);
  const { bridge, game } = await playing(file, date('spring', 3), ...AT_ROBINS);
  expect(game.state.tile('Coop', { x: 5, y: 5 })?.thing?.name).toBe('Chest');
  async function expectToRestore() {
    const now = await bridge.read({ full: true });
    bridge.restore(bridge.snapshot());
    expect(await bridge.read({ full: true })).toEqual(now);
  }
  expect((await game.call('build', { work: 'demolish', building: 'Coop' })).ok).toBe(true);
  await expectToRestore();
  await bridge.edit({
    edits: [{ type: 'building', building: 'coop', x: 40, y: 20, hay: 0, doorOpen: false }],
  });
  await expectToRestore();
});

it('on a real save a building can be moved or upgraded with no site given', async ({ skip }) => {
  const file = packagePath('..', 'shared', 'saves', 'stardojo-new.xml.gz');
  skip(!existsSync(file), 'The real saves are not part of the project, and ../shared/saves is absent.');
  const jobs = [
    ['move', 'Farmhouse'],
    ['move', 'Coop'],
    ['order', 'Big Coop'],
    ['order', 'Upgraded Farmhouse'],
  ];
  for (const [work, building] of jobs) {
    const { game } = await playing(file, give('Wood', 450), give('Stone', 150), ...AT_ROBINS);
    expect(await game.call('build', { work, building })).toMatchObject({
      ok: true,
      text: expect.stringContaining(building),
    });
    await nights(game, 3);
    expect((await game.call('travel', { location: 'Coop' })).ok).toBe(true);
  }
});
