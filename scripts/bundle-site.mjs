// Bundles each script and stylesheet in bench/publish/browser/pages into dist/site/, libraries and all.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} is bundled into the site, and has no licence file.`);
  return readFileSync(join(folder, file), 'utf8').trim();
}

export function bundleSite(root) {
  const pages = join(root, 'bench', 'publish', 'browser', 'pages');
  const outdir = join(root, 'dist', 'site');
  const { metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: readdirSync(pages).map((name) => join(pages, name)),
    outdir,
    bundle: true,
    minify: true,
    // Browsers refuse module scripts on a page opened from disk.
    format: 'iife',
    target: 'es2022',
    metafile: true,
    logLevel: 'warning',
  });
  const libraries = new Map(
    Object.values(metafile.outputs)
      .flatMap(({ inputs }) => Object.keys(inputs))
      .map((file) => /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file))
      .flatMap((match) => (match ? [[match[1], join(root, match[0])]] : [])),
  );
  const notices = [...libraries].sort().map(([name, folder]) => `${name}\n\n${licenceOf(folder)}\n`);
  writeFileSync(join(outdir, 'licences.txt'), notices.join('\n----\n\n'));
}
