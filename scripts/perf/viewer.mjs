// Times the viewer in Chromium on a long episode: opening it, and then moving the slider to every step.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { episodeLink } from '../../dist/bench/publish/site/links.js';
import { writeViewer } from '../../dist/bench/publish/viewer/write.js';
import { RunFolder } from '../../dist/bench/run/folder/folder.js';
import { figure, inScratch, MAIN, measure, median, rounded } from './measure.mjs';

const SCENARIO = 'summer-and-fall';

/** Runs in the page. Each time is from a move of the slider until the frame that shows it has been drawn. */
async function scrub() {
  const slider = document.querySelector('input[type=range]');
  const times = [];
  for (let step = 1; step <= Number(slider.max); step++) {
    const began = performance.now();
    slider.value = step;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - began);
    if (!document.querySelector('.step h2').textContent.startsWith(`Call ${step}:`))
      throw new Error(`Step ${step} was not shown.`);
  }
  return times;
}

export async function timeViewer(executablePath, run, site) {
  const folder = RunFolder.open(run);
  const [slot] = folder.allSlots();
  await writeViewer(site, 'long', folder, [slot]);
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.goto(`${pathToFileURL(site)}/${episodeLink('long', slot)}`);
    const drawn = await page.waitForFunction(() => document.querySelector('.land') && performance.now());
    const opening = await drawn.jsonValue();
    const times = await page.evaluate(scrub);
    return [
      figure(`The viewer opens an episode of ${times.length} calls`, opening / 1000, ' s', 2),
      figure(
        'Its slowest step when scrubbed',
        Math.max(...times),
        ' ms',
        200,
        `the median is ${rounded(median(times))} ms`,
      ),
    ];
  } finally {
    await browser.close();
  }
}

export function viewer() {
  const browser =
    process.env.CHROMIUM_PATH || spawnSync('which', ['chromium'], { encoding: 'utf8' }).stdout?.trim();
  if (!browser) return [{ what: 'The viewer', target: '', now: 'Not measured: set CHROMIUM_PATH' }];
  return inScratch(async (dir) => {
    await measure(dir, [
      MAIN,
      'run',
      '--models',
      'oracle',
      '--trials',
      '1',
      '--scenarios',
      SCENARIO,
      '--out',
      'run',
    ]);
    return timeViewer(browser, join(dir, 'run'), join(dir, 'site'));
  });
}
