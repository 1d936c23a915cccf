import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { storedText } from '../../base/input/stored.js';
import { lockFolder } from '../../base/lock.js';
import { InputError } from '../../base/problems.js';
import { isFile, storing } from '../../base/storage.js';
import { VIEWER_PAGE } from '../site/links.js';

const MARKER = '.stardew-bench-site';
const PRIVATE = 'Its seed is private.\n';
const STAGING = '.building';

/** All that a build replaces. Anything else in a site, such as CNAME or .git, is its owner's. */
const OURS = [
  'assets',
  'episodes',
  'boards',
  VIEWER_PAGE,
  'leaderboard.md',
  'leaderboard.csv',
  'leaderboard.json',
  '.nojekyll',
  'index.html',
];

export function isSite(dir: string): boolean {
  return isFile(join(dir, MARKER));
}

/** Throws unless a site can be built in `dir` without losing anything, or giving a private seed away. */
export function checkSiteFolder(dir: string, isSeedPrivate = false): void {
  if (!isSeedPrivate && storedText(join(dir, MARKER))?.includes(PRIVATE)) {
    throw new InputError({
      file: dir,
      message:
        'This site keeps its seed private, and this build would show it. Give --private-seed, or "privateSeed: true" in the nightly section. To publish the seed, build in a new folder.',
    });
  }
  if (!existsSync(dir) || isSite(dir)) return;
  if (statSync(dir).isDirectory() && readdirSync(dir).every((name) => name === '.git')) return;
  throw new InputError({
    file: dir,
    message: 'This is not a site that bench built, so it is left alone. Give a new or empty folder.',
  });
}

/** `write` fills a folder of its own, so that a build that fails leaves the last site as it was. */
export async function replaceSite(
  dir: string,
  write: (staging: string) => Promise<void>,
  isSeedPrivate = false,
): Promise<void> {
  checkSiteFolder(dir, isSeedPrivate);
  storing(dir, () => {
    mkdirSync(dir, { recursive: true });
    const ours = `"bench leaderboard" replaces these here: ${OURS.join(', ')}\n`;
    writeFileSync(join(dir, MARKER), ours + (isSeedPrivate ? PRIVATE : ''));
  });
  const release = lockFolder(dir);
  const staging = join(dir, STAGING);
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove(staging);
    await write(staging);
    storing(dir, () => {
      for (const name of OURS) {
        if (existsSync(join(dir, name))) renameSync(join(dir, name), join(staging, `old-${name}`));
        if (existsSync(join(staging, name))) renameSync(join(staging, name), join(dir, name));
      }
    });
  } finally {
    remove(staging);
    release();
  }
}
