// The drawing library is WebAssembly and sees one font, so a picture has the same bytes on every machine.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { GameState } from '../../contract/protocol/mirror.js';
import type { Player } from '../../contract/protocol/state.js';
import { svgOf } from './svg.js';

const RENDERER = '@resvg/resvg-wasm/index_bg.wasm';
const FONT = '@fontsource/roboto-condensed/files/roboto-condensed-latin-600-normal.woff2';

type Render = (svg: string) => Uint8Array;

async function load(): Promise<Render> {
  const read = (name: string): Promise<Buffer> => readFile(createRequire(import.meta.url).resolve(name));
  const [{ initWasm, Resvg }, wasm, font] = await Promise.all([
    import('@resvg/resvg-wasm'),
    read(RENDERER),
    read(FONT),
  ]);
  await initWasm(wasm);
  return (svg) => {
    const drawing = new Resvg(svg, { font: { fontBuffers: [font] } });
    const image = drawing.render();
    const png = image.asPng();
    // WebAssembly's memory is not collected.
    image.free();
    drawing.free();
    return png;
  };
}

let render: Promise<Render> | undefined;

/** A PNG of a player's surroundings. The state is read at once, so it may change while the library loads. */
export async function drawPicture(state: GameState, player: Player = state.farmer): Promise<Uint8Array> {
  const svg = svgOf(state, player);
  render ??= load();
  return (await render)(svg);
}
