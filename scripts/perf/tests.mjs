// The project's own tests, as a developer starts them.
import { spawnSync } from 'node:child_process';
import { figure, ROOT } from './measure.mjs';

function timed(command, limit) {
  const started = performance.now();
  // Windows needs a shell to start npm.
  const { status, stdout, stderr } = spawnSync(command, { cwd: ROOT, shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} exited with ${status}:\n${stdout}${stderr}`);
  return figure(`\`${command}\``, (performance.now() - started) / 1000, ' s', limit);
}

export function tests() {
  return [timed('npm test', 180), timed('npm run test:unit', 30)];
}
