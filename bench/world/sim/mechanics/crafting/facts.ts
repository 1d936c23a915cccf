import { amounts, type Fact, fact, general } from '../../core/facts.js';
import { crafting, type RecipeRule } from './tables.js';

function recipeFact({ name, makes, count, needs, unlock, friend, lesson, cooked }: RecipeRule): Fact {
  const taught = Array.isArray(unlock) ? unlock : undefined;
  return fact(
    [name, makes],
    `${cooked ? 'Cook' : 'Craft'} ${name}${count > 1 ? ` x${count}` : ''} from ${amounts(needs)}`,
    taught ? `learned at ${taught.join(' ')}` : unlock ? 'known from the start' : 'if the recipe is known',
    ...(friend ? [`${friend[0]} mails it at ${friend[1]} hearts, where the story's mail comes`] : []),
    lesson && `it comes overnight at ${lesson[1]} hearts with ${lesson[0]}, where the story's mail comes`,
  );
}

export function facts(): Fact[] {
  const { recipes } = crafting();
  const named = (keep: (recipe: RecipeRule) => unknown): string =>
    recipes
      .filter(keep)
      .map(({ name, unlock }) => (Array.isArray(unlock) ? `${name} (${unlock.join(' ')})` : name))
      .join(', ');
  return [
    ...recipes.map(recipeFact),
    general(
      ['recipes', 'crafting'],
      `Known from the start or by level: ${named(({ unlock, cooked }) => unlock && !cooked)}`,
    ),
    general(['dishes', 'cooking'], `Dishes: ${named(({ cooked }) => cooked)}`),
  ];
}
