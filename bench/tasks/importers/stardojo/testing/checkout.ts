// A small checkout in StarDojo's layout. Its tasks are made up here, and its save is the project's own fixture.
import { join } from 'node:path';
import { stringify } from 'yaml';
import { tempFolder } from '../../../../base/input/testing/files.js';
import { checkTrials } from '../../../../run/checks/trials.js';
import { XML } from '../../../../world/saves/testing/saves.js';
import { writeFiles } from '../../out-folder.js';
import { FAMILIES, type Family } from '../checkout.js';
import { importStarDojo } from '../import.js';
import type { Imported } from '../list.js';

export function task(evaluator: string, object: string, quantity = 1, more: object = {}): object {
  const usual = { id: 0, tool: null, save: 'home', init_commands: null, difficulty: 'easy' };
  return { ...usual, object, quantity, evaluator, ...more };
}

export const TASKS: Record<Family, Record<string, unknown>> = {
  farming: {
    sow_2_parsnips: task('sow', 'Dirt', 2, {
      tool: 'Parsnip Seeds',
      init_commands: ['add_item_by_name("Hoe")'],
    }),
  },
  crafting: {
    smelt_a_bar: task('craft', 'Copper Bar', 1, {
      tool: 'Furnace',
      init_commands: [
        'add_item_by_name("Furnace")',
        "add_item_by_name('Copper Ore', count=5)",
        'set_money(900)',
      ],
    }),
  },
  exploration: { walk_to_town: task('location', 'Town') },
  combat: {
    slay_a_bug: task('kill', 'Bug', 1, {
      tool: 'Femur',
      init_commands: ['warp_mine(2)', 'add_item_by_name("Femur")', 'add_item_by_name("Cutlass")'],
    }),
  },
  social: { order_2_breads: task('purchase', 'Bread', 2, { init_commands: ['warp_shop("gus")'] }) },
};

/** A family's tasks may be given as the text of its file. The Lite files hold the usual tasks. */
export function makeCheckout(tasks: Partial<Record<Family, Record<string, unknown> | string>> = {}): string {
  const checkout = join(tempFolder(), 'star dojo');
  const files = FAMILIES.flatMap((family): [string, string][] => {
    const full = tasks[family] ?? TASKS[family];
    return [
      [`env/tasks/task_suite/${family}.yaml`, typeof full === 'string' ? full : stringify(full)],
      [`env/tasks/task_suite/${family}_lite.yaml`, stringify(TASKS[family])],
    ];
  });
  writeFiles(
    checkout,
    new Map([...files, ['env/tasks/saves/home/Farm_1/Farm_1', XML], ['LICENSE', 'A licence.']]),
  );
  return checkout;
}

export function importInto(out: string, checkout: string, lite = false): Promise<Imported> {
  return importStarDojo({ checkout, out, lite, check: (scenario) => checkTrials(scenario, 1, 1) });
}
