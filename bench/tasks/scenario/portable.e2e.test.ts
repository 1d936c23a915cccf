import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { Project } from '../../testing/cli.js';
import { XML } from '../../world/saves/testing/saves.js';

const ON_ANY_SAVE = ['cast-a-line', 'fill-the-order', 'mark-the-way', 'meet-on-the-day', 'pay-a-call'];
const ON_ANY_FARM = [
  ...ON_ANY_SAVE,
  'first-customer',
  'loose-hoe',
  'start-a-bed',
  'wake-rested',
  'weed-the-yard',
];
const WITH_RIPE_CROPS = ['bring-it-all-in', 'paid-by-morning', 'resow-without-a-hoe'];

test.for([
  ['cradle-1.6', ON_ANY_FARM, WITH_RIPE_CROPS],
  ['stardojo-new', ON_ANY_FARM, WITH_RIPE_CROPS],
  ['stardojo-farming', [...ON_ANY_FARM, ...WITH_RIPE_CROPS], ['morning-round']],
] as const)(
  'on the real save %s, oracle passes each portable scenario that applies, and wastes no call',
  async ([name, played, skipped], { skip }) => {
    const save = packagePath('..', 'shared', 'saves', `${name}.xml.gz`);
    skip(!existsSync(save), 'The real saves are not part of the project, and ../shared/saves is absent.');
    using project = new Project();
    const run = ['run', '--models', 'oracle', '--trials', '1', '--out', 'run', '--save', save];
    const { code, stderr } = await project.bench(run);
    expect(code, stderr).toBe(0);

    const episodes = project.episodes('run');
    expect(episodes.map(({ scenario }) => scenario)).toEqual(expect.arrayContaining([...played]));
    expect(episodes.filter(({ outcome, wastedCalls }) => outcome !== 'verified' || wastedCalls > 0)).toEqual(
      [],
    );
    for (const id of skipped) expect(stderr).toContain(`Skipped ${id}: it requires`);
  },
);

test('a farm with too little to do skips each portable scenario that oracle would fail', async () => {
  using project = new Project();
  project.write('Farm_1', XML);
  const run = ['run', '--models', 'oracle', '--trials', '2', '--out', 'run', '--save', 'Farm_1'];
  const { code, stderr } = await project.bench(run);
  expect(code, stderr).toBe(0);
  expect(stderr).toContain('Skipped weed-the-yard: it requires map(Farm).weeds >= 6, but');
  expect(project.episodes('run').filter(({ outcome }) => outcome !== 'verified')).toEqual([]);
});

const FULL_BAG = ['Axe', 'Hoe', 'WateringCan', 'Pickaxe'];

test.each([
  ['an empty bag on a festival day in winter', 'winter', 25, []],
  ["a full bag on the season's last day", 'fall', 28, FULL_BAG],
])('with %s, five scenarios apply, and oracle wins them and idle does not', async (_, season, day, tools) => {
  using project = new Project();
  const items = tools.map(
    (tool) =>
      `<Item xsi:type="${tool}"><name>${tool.replace('gC', 'g C')}</name><itemId>${tool}</itemId></Item>`,
  );
  const junk = '<Item xsi:type="Object"><name>Sap</name><itemId>92</itemId><stack>999</stack></Item>';
  const bag = tools.length > 0 ? [...items, ...Array(12 - items.length).fill(junk)] : [];
  const save = XML.replace(/<items>.*?<\/items>/s, `<items>${bag.join('')}</items>`)
    .replace('<currentSeason>spring', `<currentSeason>${season}`)
    .replace(/<dayOfMonth>\d+/, `<dayOfMonth>${day}`);
  project.write('Farm_1', save);
  const only = ['--scenarios', ON_ANY_SAVE.join(), '--save', 'Farm_1'];
  const { stderr } = await project.bench([
    'run',
    '--models',
    'oracle,idle',
    '--trials',
    '1',
    '--out',
    'run',
    ...only,
  ]);
  const won = project.episodes('run').filter(({ outcome }) => outcome === 'verified');
  expect(won.map(({ model, scenario }) => `${model} ${scenario}`).sort(), stderr).toEqual(
    ON_ANY_SAVE.map((id) => `oracle ${id}`),
  );
});

test("weed-the-yard's solution finds weeds in the farm's far corner", async () => {
  using project = new Project();
  const weeds = [10, 12, 14, 16, 18, 20].map(
    (x) =>
      `<item><key><Vector2><X>${x}</X><Y>56</Y></Vector2></key><value><Object><name>Weeds</name><itemId>674</itemId></Object></value></item>`,
  );
  project.write('Farm_1', XML.replace(/(?=<\/objects>(?:(?!<objects>).)*<name>Farm<)/s, weeds.join('')));
  const only = ['--scenarios', 'weed-the-yard', '--save', 'Farm_1'];
  const { stderr } = await project.bench([
    'run',
    '--models',
    'oracle',
    '--trials',
    '1',
    '--out',
    'run',
    ...only,
  ]);
  expect(project.episodes('run'), stderr).toMatchObject([{ outcome: 'verified' }]);
});
