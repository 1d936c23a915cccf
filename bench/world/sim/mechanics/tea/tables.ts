import { z } from 'zod';
import { Season } from '../../../../../harness/contract/protocol/state.js';
import { Count, type Marked, once, readMarked } from '../../core/data.js';

export const TEA_SAPLING = 'Tea Sapling';
export const TEA_LEAVES = 'Tea Leaves';

/** rules.yaml explains each. */
const TeaRules = z.strictObject({ tea: z.strictObject({ days: Count, fromDay: Count, restsIn: Season }) });

export const teaRules: () => Marked<z.infer<typeof TeaRules>> = once(() =>
  readMarked(new URL('rules.yaml', import.meta.url), TeaRules),
);
