// Joins the command line's modules into dist/cli/, since finding and loading hundreds of them is a fifth of a short command.
import { chmodSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from 'esbuild';

export async function bundleCli(root) {
  const outdir = join(root, 'dist', 'cli');
  // Modules look for their tables beside themselves, so each keeps the address of its own file.
  const ownAddress = ({ path }) => {
    const address = JSON.stringify(relative(outdir, path).replaceAll('\\', '/'));
    const source = readFileSync(path, 'utf8');
    return { contents: source.replaceAll('import.meta.url', `new URL(${address}, import.meta.url).href`) };
  };
  await build({
    entryPoints: [join(root, 'dist', 'bench', 'main.js')],
    absWorkingDir: root,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: [{ name: 'own-address', setup: ({ onLoad }) => onLoad({ filter: /\.js$/ }, ownAddress) }],
  });
  chmodSync(join(outdir, 'main.js'), 0o755);
}
