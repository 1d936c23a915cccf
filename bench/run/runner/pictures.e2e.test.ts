import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  errorReply,
  type Received,
  startEndpoint,
  toolCallReply,
} from '../../../harness/model/testing/endpoint.js';
import { digest } from '../../base/digest.js';
import { packagePath } from '../../base/paths.js';
import { createEnv, runAgent } from '../../index.js';
import { episodeLink, LOCAL_RUN } from '../../publish/site/links.js';
import { startView } from '../../publish/viewer/testing/support.js';
import { Mcp } from '../../serve/testing/support.js';
import { describeInBrowser } from '../../testing/browser.js';
import { PLANT_ROW, Project, ROW } from '../../testing/cli.js';
import { ASSUMED } from './estimate.js';
import { runArgs } from './testing/support.js';

const project = new Project();
const scenario = project.path(project.write('suite/row.yaml', PLANT_ROW));
const PLANT = { item: 'Parsnip Seeds', tiles: ROW };
const hashOf = (png: Uint8Array | undefined) => digest(Buffer.from(png ?? []));
const pictures = (run: string) => readdirSync(project.path(run, 'pictures'));
const succeeds = async (...args: string[]) => {
  const { code, stdout, stderr } = await project.bench(args);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
};

function partsOf({ text }: Received) {
  const [system, { content }] = JSON.parse(text).messages;
  const png = Buffer.from(content[1].image_url.url.replace('data:image/png;base64,', ''), 'base64');
  return { system: system.content, user: content[0].text, hash: digest(png) };
}

// It wastes a call, is refused, and wins when the run is resumed.
const endpoint = await startEndpoint(({ index }) => {
  if (index === 1) return errorReply(401);
  return index === 0 ? toolCallReply('harvest', { tiles: [{ x: 0, y: 0 }] }) : toolCallReply('plant', PLANT);
});
let first = '';

beforeAll(async () => {
  await project.bench(runArgs(endpoint.url, 'm,oracle', 'run', '--observe', 'image'));
  await succeeds('run', '--resume', 'run');
  first = partsOf(endpoint.requests[0] as Received).hash;
});
afterAll(async () => {
  await endpoint.close();
  project[Symbol.dispose]();
});

it('sends the picture in place of the lists, on a resume too, and stores it once', () => {
  expect(endpoint.requests).toHaveLength(3);
  for (const { system, user, hash } of endpoint.requests.map(partsOf)) {
    expect(system).toContain('A picture shows 21 by 19 tiles');
    expect(user).toContain('The picture shows Farm (54,8)-(74,26).');
    expect(user).not.toMatch(/^- |\(62,20\)/m);
    expect(hash).toBe(first);
  }
  expect(pictures('run')).toEqual([`${first}.png`]);
  expect(digest(readFileSync(project.path('run', 'pictures', `${first}.png`)))).toBe(first);
  expect(
    project
      .traceFiles('run')
      .map((file) => project.read(file))
      .join(),
  ).not.toMatch(/"png"|All soil on this map/);
  expect(project.episodes('run')).toMatchObject([
    { model: 'm+image', outcome: 'verified', calls: 2 },
    { model: 'oracle', outcome: 'verified', calls: 1 },
  ]);
});

it('replays and carries a run with its pictures, and verify finds one that was changed', async () => {
  await succeeds('replay', 'run', '--out', 'again');
  await succeeds('upgrade', 'run', '--out', 'carried');
  expect([pictures('again'), pictures('carried')]).toEqual([pictures('run'), pictures('run')]);
  await succeeds('verify', 'run');
  writeFileSync(project.path('carried', 'pictures', `${first}.png`), 'another');
  const { code, stdout, stderr } = await project.bench(['verify', 'carried']);
  expect(code).toBe(1);
  expect(stdout + stderr).toContain('is missing or has been changed');
});

it("exports the oracle's play as a model would have seen it", async () => {
  const { messages } = JSON.parse(
    await succeeds('export', 'run', '--format', 'messages', '--models', 'oracle'),
  );
  const { user, hash } = partsOf({ text: JSON.stringify({ messages }) } as Received);
  expect({ user, hash }).toEqual({ user: partsOf(endpoint.requests[0] as Received).user, hash: first });
});

it('counts pictures in the estimate, and keeps the rows of one model apart', async () => {
  const tokens = async (observe: string) => {
    const args = runArgs(endpoint.url, 'm', 'none', '--observe', observe, '--dry-run', '--json');
    const printed = JSON.parse(await succeeds(...args));
    return (printed.estimate ?? printed).models[0];
  };
  const [text, both] = await Promise.all([tokens('text'), tokens('both')]);
  expect(both.inputTokens - text.inputTokens).toBe(text.calls * ASSUMED.pictureTokens);

  await succeeds(...runArgs(endpoint.url, 'm', 'text'));
  expect(readdirSync(project.path('text'))).not.toContain('pictures');
  expect(project.read('text', 'run.json')).not.toContain('observe');
  const board = await succeeds('leaderboard', 'run', 'text', '--out', 'board', '--json');
  const site = board + project.read('board', 'leaderboard.json');
  for (const part of ['"m+image"', '"m"', '--models m --backend sim --trials 1 --seed 1 --observe image'])
    expect(site).toContain(part);
  expect((await project.bench(['compare', 'text', 'run'])).stderr).toContain('No model is in both runs');
});

it('gives createEnv and runAgent the same picture', async () => {
  const env = await createEnv({ scenario, observe: 'both' });
  const { picture, view } = await env.reset();
  expect(hashOf(picture)).toBe(first);
  expect(view).toContain('- empty soil: (62,20)-(66,20)');
  const saved = env.snapshot();
  expect(hashOf((await env.step('plant', PLANT)).picture)).not.toBe(first);
  env.restore(saved);
  expect(hashOf(await env.picture())).toBe(first);
  await env.close();

  const seen: string[] = [];
  const options = { scenarios: [scenario], trials: 1, observe: 'image' } as const;
  await runAgent(async (game) => seen.push(hashOf(await game.picture()), await game.observe()), options);
  expect(seen).toEqual([first, expect.not.stringContaining('(62,20)')]);
  await expect(createEnv({ scenario, observe: 'video' as 'text' })).rejects.toThrow('observe');
});

it('gives an outside agent the same picture over MCP, and stores it', async () => {
  project.write('looking/row.yaml', { ...PLANT_ROW, objective: 'look' });
  const agent = `"${process.execPath}" "${packagePath('bench', 'run', 'agents', 'testing', 'agent.mjs')}"`;
  await succeeds(
    'run',
    '--agent',
    agent,
    '--base-url',
    endpoint.url,
    ...'--models m --scenarios looking --trials 1 --observe image --out own'.split(' '),
  );
  const [log = ''] = readdirSync(project.path('own'), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.log'),
  );
  const { content } = JSON.parse(project.read('own', log));
  expect(content[1]).toMatchObject({ type: 'image', mimeType: 'image/png' });
  expect(digest(Buffer.from(content[1].data, 'base64'))).toBe(first);
  expect(pictures('own')).toEqual([`${first}.png`]);
  expect(project.episodes('own')).toMatchObject([{ model: 'agent:m+image', outcome: 'verified' }]);
  // The model gets the picture, and the trace only its path.
  expect(endpoint.requests.at(-1)?.text).toContain(content[1].data);
  const request = project
    .traces('own')
    .flat()
    .find((event) => event.type === 'request');
  expect(request?.user).toContain(`"url":"pictures/${first}.png"`);
  await succeeds('verify', 'own');
});

it('gives free play the same picture', async () => {
  await using mcp = await new Mcp().open(project, ['--observe', 'image', '--scenario', scenario]);
  const look = (args: Record<string, unknown>) => mcp.client.callTool({ name: 'observe', arguments: args });
  const [, image] = (await look({})).content as { data: string }[];
  expect(digest(Buffer.from(image?.data ?? '', 'base64'))).toBe(first);
  expect(await look({ companion: 'Companion1' })).toMatchObject({ isError: true });
  await mcp.ok('spawn');
  expect(await look({ companion: 'Companion1' })).toMatchObject({
    content: [{ type: 'text' }, { type: 'image' }],
  });
});

describeInBrowser('the viewer', (open) => {
  it('shows the picture that the model was sent', async () => {
    await using view = await startView(project, 'run');
    await using tab = await open(
      view.url + episodeLink(LOCAL_RUN, { model: 'm+image', scenario: 'row', trial: 1 }),
    );
    await tab.page.getByLabel('Next step').click();
    const image = tab.page.getByAltText('The surroundings before this call');
    const source = (await image.getAttribute('src')) ?? '';
    expect(digest(Buffer.from(source.split(',')[1] ?? '', 'base64'))).toBe(first);
    await expect.poll(() => image.evaluate((one) => one.naturalWidth)).toBeGreaterThan(1000);
  });
});
