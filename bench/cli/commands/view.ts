import type { Flags } from '../../base/terminal/flags.js';
import { EXIT, printResult, say } from '../../base/terminal/output.js';
import { serveSite } from '../../publish/site/serve.js';
import { liveSite } from '../../publish/viewer/live.js';
import { RunFolder } from '../../run/folder/folder.js';

export async function run(flags: Flags): Promise<number> {
  const dir = flags.text('dir') ?? '';
  const port = flags.whole('port', 0, 65_535) ?? 0;
  flags.problems.throwIfAny();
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
