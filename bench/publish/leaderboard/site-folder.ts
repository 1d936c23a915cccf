import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lockFolder } from '../../base/lock.js';
import { InputError } from '../../base/problems.js';
import { isFile, storing } from '../../base/storage.js';
import { VIEWER_PAGE } from '../site/links.js';

const MARKER = '.stardew-bench-site';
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

/** Throws unless a site can be built in `dir` without losing anything. */
export function checkSiteFolder(dir: string): void {
  if (!existsSync(dir) || isSite(dir)) return;
  if (statSync(dir).isDirectory() && readdirSync(dir).every((name) => name === '.git')) return;
  throw new InputError({
    file: dir,
    message: 'This is not a site that bench built, so it is left alone. Give a new or empty folder.',
  });
}

/** `write` fills a folder of its own, so that a build that fails leaves the last site as it was. */
export async function replaceSite(dir: string, write: (staging: string) => Promise<void>): Promise<void> {
  checkSiteFolder(dir);
  storing(dir, () => {
    mkdirSync(dir, { recursive: true });
    writeFileSync(join(dir, MARKER), `"bench leaderboard" replaces these here: ${OURS.join(', ')}\n`);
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
