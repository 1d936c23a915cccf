import { RunFolder } from '../../run/folder.js';
import { serveSite } from '../../site/serve.js';
import { liveSite } from '../../site/viewer/live.js';
import type { Flags } from '../flags.js';
import { EXIT, printResult, say } from '../output.js';

export async function run(flags: Flags): Promise<number> {
  const dir = flags.text('dir') ?? '';
  const port = flags.whole('port', 0, 65_535) ?? 0;
  flags.faults.throwIfAny();
  const folder = RunFolder.open(dir);
  const { server, url } = await serveSite(liveSite(folder), port);
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  printResult(flags, { url, backend: folder.manifest.backend }, () => url);
  say(`Showing ${dir}, to this machine only. Ctrl+C stops it.`);
  await stopped;
  server.close();
  server.closeAllConnections();
  return EXIT.done;
}
