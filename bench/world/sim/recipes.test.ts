// Holds docs/making.md to the tables: it must name just the recipes and the ingredients that play cannot reach.

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packagePath } from '../../base/paths.js';
import { itemsServing } from './mechanics/crafting/ingredients.js';
import { crafting } from './mechanics/crafting/tables.js';
import { museumRules } from './mechanics/museum/tables.js';
import { services, shops } from './mechanics/shops/tables.js';
import { televisionRules } from './mechanics/television/tables.js';
import { obtainable } from './yields.js';

const { recipes } = crafting();
const read = (...path: string[]): string => readFileSync(packagePath(...path), 'utf8');

/** The names in the first column of the manual's table with this heading. */
function listedUnder(heading: string): string[] {
  const table = read('docs', 'making.md').split(`\n| ${heading} |`)[1]?.split('\n\n')[0] ?? '';
  return table
    .split('\n')
    .slice(2)
    .flatMap((row) => row.split('|')[1]?.trim().split(', ') ?? [])
    .sort();
}

it('the manual lists the recipes that nothing teaches', () => {
  const taught = new Set([
    ...shops().flatMap(({ stock }) => stock.map(({ recipe }) => recipe)),
    ...televisionRules().sundays,
    ...Object.values(museumRules().teaches),
    services().firstOre.recipe,
  ]);
  const untaught = recipes.filter(
    ({ name, unlock, friend, lesson }) => !(unlock || friend || lesson || taught.has(name)),
  );
  expect(untaught.map(({ name }) => name).sort()).toEqual(listedUnder('Recipe that nothing teaches'));
});

it('the manual lists the ingredients that nothing gives', () => {
  const within = obtainable([]);
  const needs = new Set(recipes.flatMap((recipe) => Object.keys(recipe.needs)));
  const lacking = [...needs].filter((need) => !itemsServing(need).some((name) => within.has(name)));
  expect(lacking.sort()).toEqual(listedUnder('Ingredient that nothing gives'));
});

it('the mod gives the same lessons', () => {
  const rows = read('smapi-mod', 'Adapter', 'Lessons.cs').matchAll(/\("(.+)", "(.+)", (\d+)\)/g);
  expect([...rows].map(([, name, villager, hearts]) => [name, villager, Number(hearts)])).toEqual(
    recipes.flatMap(({ name, lesson }) => (lesson ? [[name, ...lesson]] : [])),
  );
});
