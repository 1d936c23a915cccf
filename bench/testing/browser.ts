// Drives pages in a real Chromium, and notes all that a published page must never do.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, describe } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const MISSING = 'Chromium is not on PATH, and CHROMIUM_PATH is not set';

const executablePath =
  process.env.CHROMIUM_PATH ||
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name))).find(
    existsSync,
  );

interface Tab extends AsyncDisposable {
  readonly page: Page;
  /** Console errors and warnings, uncaught exceptions, dialogs, and requests that left the site. */
  readonly problems: string[];
  /** Every URL that was asked for. */
  readonly requests: string[];
}

/** Opens a page. Its folder is the site: a request for anything else is stopped, and is a problem. */
type Open = (url: string, options?: BrowserContextOptions) => Promise<Tab>;

async function openTab(browser: Browser, url: string, options?: BrowserContextOptions): Promise<Tab> {
  const context = await browser.newContext(options);
  const site = new URL('.', url).href;
  const problems: string[] = [];
  const requests: string[] = [];
  await context.route('**', (route) => {
    const asked = route.request().url();
    requests.push(asked);
    if (asked.startsWith(site)) return route.continue();
    problems.push(`outside request: ${asked}`);
    return route.abort();
  });
  const page = await context.newPage();
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) problems.push(`console: ${message.text()}`);
  });
  page.on('pageerror', (error) => problems.push(`exception: ${error.message}`));
  page.on('dialog', (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.goto(url);
  return { page, problems, requests, [Symbol.asyncDispose]: () => context.close() };
}

/** A suite whose tests share one browser. Without Chromium it is skipped, saying so, except under CI. */
export function describeInBrowser(name: string, suite: (open: Open) => void): void {
  if (!executablePath) {
    if (process.env.CI) throw new Error(`${MISSING}.`);
    process.stderr.write(`Skipping "${name}": ${MISSING}.\n`);
  }
  describe.skipIf(!executablePath)(name, () => {
    let browser: Promise<Browser> | undefined;
    afterAll(async () => (await browser)?.close());
    suite(async (url, options) => {
      browser ??= chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
      return openTab(await browser, url, options);
    });
  });
}
