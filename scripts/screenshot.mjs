// Renews docs/leaderboard.png from a site that `bench leaderboard` built: the page down to its first charts.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const WIDTH = 1280;

function fail(message) {
  console.error(message);
  process.exit(2);
}

const [site, path = fileURLToPath(new URL('../docs/leaderboard.png', import.meta.url))] =
  process.argv.slice(2);
if (!site) fail('Usage: node scripts/screenshot.mjs SITE [FILE.png]');
const index = join(site, 'index.html');
if (!existsSync(index))
  fail(`${site} has no index.html. Build it with "bench leaderboard DIR --out ${site}".`);

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));
const executablePath =
  process.env.CHROMIUM_PATH ||
  ['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath).find(existsSync);
if (!executablePath) fail('Chromium is not on PATH, and CHROMIUM_PATH is not set.');

const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 800 }, colorScheme: 'light' });
  await page.goto(pathToFileURL(index).href);
  await page.locator('.ranking').first().waitFor();
  for (const chart of await page.locator('.chart').all()) await chart.locator('svg').first().waitFor();
  const { y, height } = await page.locator('.chapter > .card').nth(1).boundingBox();
  await page.screenshot({
    path,
    fullPage: true,
    clip: { x: 0, y: 0, width: WIDTH, height: y + height + 12 },
  });
  console.log(`Wrote ${path}`);
} finally {
  await browser.close();
}
