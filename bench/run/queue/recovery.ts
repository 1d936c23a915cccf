// A coordinator that is killed leaves replies on the server that were paid for. A resumed run collects them.
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../base/problems.js';
import { GRACE_SECONDS } from '../../base/stop.js';
import type { RunFolder } from '../folder/folder.js';
import { collect } from './collect.js';
import { readMarker, removeMarker, uncollected } from './marker.js';
import { printWarning, RUN_GONE } from './notices.js';
import type { Server } from './server.js';
import { Store } from './store.js';

/** Stops the run's workers, waits briefly for their requests in flight, and collects every assignment. */
async function collectOrphans(store: Store, folder: RunFolder): Promise<void> {
  await store.endLease();
  const assignments = await store.assignments();
  for (const [id] of assignments) await store.withdraw(id);
  const deadline = performance.now() + GRACE_SECONDS * 1000;
  while (performance.now() < deadline && (await store.isAnyPlaying())) await sleep(100);
  for (const assignment of assignments) await collect(store, folder, assignment, printWarning);
}

/** Collects what an earlier coordinator of this run left on the server, and removes its keys. */
export async function recover(server: Server, folder: RunFolder): Promise<void> {
  const marker = readMarker(folder.dir);
  if (!marker) return;
  const store = new Store(server, marker.id);
  if (await store.exists()) await collectOrphans(store, folder);
  else if (marker.server !== server.shown) throw new InputError(uncollected(folder.dir, marker));
  else printWarning(RUN_GONE);
  await server.removeRun(marker.id);
  removeMarker(folder.dir);
}
