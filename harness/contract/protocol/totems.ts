export const RAIN_TOTEM = 'Rain Totem';

/** By the totem's name, the map that it leads to. */
export const WARP_TOTEMS: ReadonlyMap<string, string> = new Map([
  ['Warp Totem: Farm', 'Farm'],
  ['Warp Totem: Mountains', 'Mountain'],
  ['Warp Totem: Beach', 'Beach'],
]);

export const TOTEMS: readonly string[] = [...WARP_TOTEMS.keys(), RAIN_TOTEM];
