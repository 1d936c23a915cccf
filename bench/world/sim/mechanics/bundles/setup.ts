import { z } from 'zod';
import { CenterStage } from '../../../../../harness/contract/protocol/community.js';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import { defineSetup, Name, type SetupPart } from '../../core/setup.js';
import { standardBundles } from './tables.js';

export const setup: SetupPart = defineSetup({
  keys: {
    communityCenter: CenterStage.optional(),
    /** By bundle: `done`, or the items that it has been given. */
    bundles: z.record(Name, z.union([z.literal('done'), z.array(Name).min(1).max(12)])).optional(),
  },
  onLand({ communityCenter, bundles }, out) {
    const stage = communityCenter ?? (bundles && 'open');
    if (stage) out.add(['communityCenter'], { type: 'center', stage });
    const names = standardBundles().map(({ name }) => name);
    for (const [written, given] of Object.entries(bundles ?? {})) {
      const path = ['bundles', written];
      const bundle = standardBundles().find(({ name }) => name === matchName(written, names));
      if (!bundle) {
        out.problem(path, unknownName('bundle', written, names));
        continue;
      }
      const wanted = bundle.needs.map(({ name }) => name);
      const listed = given === 'done' ? [] : given;
      const items = listed.flatMap((item, index) => {
        const need = bundle.needs.find(({ name }) => name === matchName(item, wanted));
        if (!need)
          out.problem(
            [...path, index],
            `${bundle.name} does not take ${item}. It takes ${wanted.join(', ') || 'gold'}.`,
          );
        const times = (names: readonly string[]): number =>
          names.filter((name) => matchName(name, wanted) === need?.name).length;
        if (need && times(listed.slice(0, index + 1)) > times(wanted))
          out.problem([...path, index], `${bundle.name} takes no more ${need.name}.`);
        return need?.ids ?? [];
      });
      out.add(path, { type: 'bundle', bundle: bundle.name, items });
    }
  },
});
