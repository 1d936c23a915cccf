import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { errorReply, textReply } from '../../../../harness/model/testing/endpoint.js';
import { RunFolder } from '../../../run/folder/folder.js';
import { PLANT_ROW, type Project, ROW } from '../../../testing/cli.js';
import { call, playScripts } from '../../../testing/scripted.js';
import { episodeLink } from '../../site/links.js';
import { writeViewer } from '../write.js';

export const HOSTILE = `</script><img src=x onerror=alert(1)>'"\\&#`;

const SCRIPTS = {
  dawdler: [
    call('plant', { item: 'Parsnip Seeds', tiles: ROW.slice(0, 2) }),
    call('harvest', { tiles: ROW.slice(0, 1) }),
    call('travel', { location: 'BusStop' }),
    call('wait', { minutes: 10 }),
    call('stop', { status: 'done' }),
  ],
  [HOSTILE]: [textReply(HOSTILE), call('stop', { status: 'give_up' })],
  outage: [call('navigate', { x: 64, y: 19 }), errorReply(401, 'No such key')],
};

/** Leaves the run in `run`, with one scenario, named `scenario`. */
export async function playRun(project: Project): Promise<void> {
  await playScripts(project, { ...PLANT_ROW, objective: `Plant the row. ${HOSTILE}` }, SCRIPTS);
}

/** Writes a run's viewer, and gives the file URL of a model's first trial, or of the index. */
export async function publish(project: Project, run: string) {
  const name = `Night of ${run}`;
  const folder = RunFolder.open(project.path(run));
  const rows = await writeViewer(project.path('site'), name, folder);
  const url = (model?: string): string => {
    const slot = model === undefined ? {} : folder.slots(model)[0];
    return `${pathToFileURL(project.path('site'))}/${episodeLink(name, slot)}`;
  };
  return { rows, folder, url };
}

/** Waits for the text, since the page draws after an event and not during it. */
export async function shows(page: Page, selector: string, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await expect
      .poll(async () => (await page.locator(selector).allTextContents()).join('\n'), { timeout: 30_000 })
      .toContain(text);
  }
}

export async function startView(project: Project, ...args: string[]) {
  const { child, finished } = project.start(['view', ...args, '--json']);
  const early = finished.then(({ stderr }) => [`bench view ended: ${stderr}`]);
  const [printed] = await Promise.race([once(child.stdout ?? child, 'data'), early]);
  const stop = async (): Promise<void> => {
    child.kill();
    await finished;
  };
  return { url: String(JSON.parse(printed).url), [Symbol.asyncDispose]: stop };
}
