// What a night took. It is worked out from the reads on either side of it, so it holds for every backend.
import { type Point, parseTileKey } from '../contract/protocol/geometry.js';
import type { GameState } from '../contract/protocol/mirror.js';
import { type Delta, FARMER, type Tile, type World } from '../contract/protocol/state.js';
import { formatRect, toRects } from '../contract/text/tiles.js';

const MOST_PLACES = 4;
const MOST_LOSSES = 8;

/** What was lost from a tile and how, as `[Parsnip, died]`. The state shows no cause, so a likely one is called so. */
function lossOn(was: Tile, now: Tile | null, evening: World, morning: World): [string, string] | undefined {
  const cover = now?.thing && now.thing.name !== was.thing?.name ? `lost under ${now.thing.name}` : undefined;
  const turned = evening.season !== morning.season;
  const stormy = evening.weather === 'storm';
  if (was.crop && !was.crop.dead) {
    const { name } = was.crop;
    if (now?.crop && !now.crop.dead) return undefined;
    if (cover) return [name, cover];
    if (turned) return [name, 'died with the season'];
    if (now?.crop) return [name, stormy ? 'died, probably by lightning' : 'died'];
    return [name, 'vanished, probably to crows, which a Scarecrow keeps off'];
  }
  if (was.thing && (was.thing.kind === 'chest' || was.thing.machine))
    return now?.thing?.name === was.thing.name ? undefined : [was.thing.name, cover ?? 'vanished'];
  return was.soil && !was.crop && !now?.soil
    ? ['empty soil', cover ?? 'went back to untilled ground']
    : undefined;
}

function placesOf(tiles: readonly Point[]): string {
  const rects = toRects(tiles);
  return (
    rects.slice(0, MOST_PLACES).map(formatRect).join(' ') + (rects.length > MOST_PLACES ? ' and more' : '')
  );
}

/** `before` is the evening, and `delta` the read that shows the morning. Empty if nothing was lost or paid. */
export function describeNight(before: GameState, delta: Delta): string {
  const losses = new Map<string, Point[]>();
  for (const [location, tiles] of Object.entries(delta.tiles ?? {})) {
    // A floor of the mines is dropped whole.
    if (delta.maps?.[location] === null) continue;
    for (const [key, now] of Object.entries(tiles)) {
      const was = before.tiles(location).get(key);
      const loss = was && lossOn(was, now, before.world, delta.world ?? before.world);
      if (!loss) continue;
      const label = `${loss[0]} ${loss[1]}, on ${location}`;
      if (!losses.get(label)?.push(parseTileKey(key))) losses.set(label, [parseTileKey(key)]);
    }
  }
  const parts = [...losses]
    .sort(([a, these], [b, those]) => those.length - these.length || (a < b ? -1 : 1))
    .map(([label, tiles]) => `${tiles.length} ${label} ${placesOf(tiles)}`);
  if (parts.length > MOST_LOSSES) parts.splice(MOST_LOSSES, parts.length, 'and other losses');
  const paid = (delta.players?.[FARMER]?.money ?? before.farmer.money) - before.farmer.money;
  if (paid !== 0) parts.unshift(`money ${paid > 0 ? '+' : ''}${paid}g`);
  return parts.length > 0 ? `Overnight: ${parts.join('; ')}.` : '';
}
