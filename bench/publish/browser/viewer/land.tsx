// What lies still on a map: its ground, its buildings, and the things on its tiles.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { tileKey, tilesOf } from '../../../../harness/contract/protocol/geometry.js';
import type { GameMap, Tile } from '../../../../harness/contract/protocol/state.js';
import { paint, paintGround, type Stroke } from '../../../../harness/observe/picture/art.js';
import { paintBuilding } from '../../../../harness/observe/picture/building-art.js';
import type { Structure } from '../../../../harness/observe/picture/buildings.js';
import { looksOf } from '../../../../harness/observe/picture/looks.js';
import { TILE } from '../../../../harness/observe/picture/shapes.js';
import type { View } from './camera.js';

export function Strokes({ strokes }: { strokes: readonly Stroke[] }): JSX.Element {
  return (
    <>
      {strokes.map(({ look, fill, d }, at) => (
        <path key={at} data-look={look} fill={fill} d={d} />
      ))}
    </>
  );
}

function BuildingView({ structure }: { structure: Structure }): JSX.Element {
  const { name, style, scaffolded = false, x, y, width, height, animalDoor } = structure;
  return (
    <g data-building={name}>
      <Strokes strokes={paintBuilding(style, scaffolded, structure)} />
      {animalDoor && style !== 'site' && (
        <rect
          x={animalDoor.x * TILE + 1}
          y={animalDoor.y * TILE + 3}
          width={TILE - 2}
          height={TILE - 3}
          fill={animalDoor.open ? '#1c1a18' : '#d6ae78'}
          stroke="#3d2a1a"
        />
      )}
      {width > 3 && (
        <text
          class="labels"
          stroke-width="0.25em"
          x={(x + width / 2) * TILE}
          y={(y + Math.min(height, 4) * 0.28) * TILE}
        >
          {name}
        </text>
      )}
    </g>
  );
}

interface Props {
  readonly view: View;
  readonly map: GameMap;
  readonly structures: readonly Structure[];
  readonly tiles: ReadonlyMap<string, Tile> | undefined;
}

/** Each layer is drawn again only when it changes, and of a farm's thousands of things only those in view. */
export function Land({ view, map, structures, tiles }: Props): JSX.Element {
  const ground = useMemo(() => {
    const cart = map.minecart;
    const strokes = [...paintGround(map), ...paint(cart ? [['minecart', cart]] : [])];
    return (
      <>
        <Strokes strokes={strokes.filter(({ look }) => look === 'ground')} />
        {structures.map((one) => (
          <BuildingView key={`${one.x},${one.y}`} structure={one} />
        ))}
        <Strokes strokes={strokes.filter(({ look }) => look !== 'ground')} />
      </>
    );
  }, [map, structures]);
  const things = useMemo(() => {
    const from = { x: Math.floor(view.x), y: Math.floor(view.y) };
    const to = { x: Math.floor(view.x + view.width), y: Math.floor(view.y + view.height) };
    const looks = tilesOf({ from, to }).flatMap((at) => {
      const tile = tiles?.get(tileKey(at));
      return tile ? looksOf(tile).map((look) => [look, at] as const) : [];
    });
    return <Strokes strokes={paint(looks)} />;
  }, [tiles, view.x, view.y, view.width]);
  return (
    <g class="land" font-size={Math.max(10, view.width / 4)}>
      {ground}
      {things}
    </g>
  );
}
