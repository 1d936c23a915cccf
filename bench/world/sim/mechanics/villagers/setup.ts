import { z } from 'zod';
import { defineSetup, Name, Pair, PlaceName, type SetupPart } from '../../core/setup.js';

export const setup: SetupPart = defineSetup({
  keys: {
    friendship: z.record(z.string(), z.int().min(0).max(2500)).optional(),
    villagers: z
      .record(z.string(), z.strictObject({ location: Name.optional(), tile: z.union([Pair, PlaceName]) }))
      .optional(),
  },
  tileKeys: ['villagers'],
  onLand({ friendship = {}, villagers = {} }, out) {
    for (const [name, points] of Object.entries(friendship)) {
      const path = ['friendship', name];
      out.add(path, { type: 'friendship', villager: out.villager(path, name), points });
    }
    for (const [name, { location: map, tile }] of Object.entries(villagers)) {
      const path = ['villagers', name];
      const villager = out.villager(path, name);
      const location = out.location(path, map);
      const at =
        typeof tile === 'string' ? out.place([...path, 'tile'], tile)?.from : { x: tile[0], y: tile[1] };
      if (!at) continue;
      // The tile is cleared first, as the farmer's is, because a new farm's debris differs by seed.
      out.add(path, { type: 'clear', location, ...at, width: 1, height: 1 });
      out.add(path, { type: 'villager', villager, location, ...at });
    }
  },
});
