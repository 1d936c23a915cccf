import { Action } from '../../../harness/contract/protocol/actions.js';
import { type Rect, rectBetween } from '../../../harness/contract/protocol/geometry.js';
import { matchName, unknownName } from '../../../harness/contract/text/nearest.js';
import type { FaultSpec, InjectedFault } from '../faults/schema.js';
import { placeIn } from './layout.js';
import type { SetupContext } from './setup.js';

type Report = (key: string, message: string) => void;

function rectOf({ at, from, to }: FaultSpec, { layout }: SetupContext, report: Report): Rect | undefined {
  if ((at && from) || (to && !from)) report(at ? 'at' : 'to', 'An area needs either from and to, or at.');
  if (from) return rectBetween({ x: from[0], y: from[1] }, { x: (to ?? from)[0], y: (to ?? from)[1] });
  const rect = at === undefined ? undefined : placeIn(layout, at);
  const known = [...layout.keys()].map((name) => `$${name}`);
  if (at && !rect) report('at', unknownName('place', at, known));
  return rect;
}

/** Refuses a fault that could never strike, which would make its scenario seem harder than it is. */
function checkCommand(spec: FaultSpec, { vocabulary }: SetupContext, report: Report): void {
  if (spec.kind === 'close_route') return;
  const { action, item, spot } = spec;
  const shape = Action.options.find((option) => option.shape.type.value === action)?.shape ?? {};
  const { items } = vocabulary.names;
  if (item && !('slot' in shape)) report('item', `The action "${action}" uses no item.`);
  else if (item && !matchName(item, items)) report('item', unknownName('item', item, items));
  if (spot && !('x' in shape) && action !== 'sleep')
    report('spot', `The action "${action}" aims at no spot.`);
}

/** Makes each fault's place concrete. The paths of reported problems are relative to `faults`. */
export function resolveFaults(specs: readonly FaultSpec[], context: SetupContext): InjectedFault[] {
  return specs.map((spec, index) => {
    const report: Report = (key, message) => context.problem([index, key], message);
    checkCommand(spec, context, report);
    const { at: _at, from: _from, to: _to, location: given, ...rest } = spec;
    const rect = rectOf(spec, context, report);
    const name = given ?? (rect && 'Farm');
    const map = name === undefined ? undefined : context.vocabulary.location(name);
    if (map?.problem) report('location', map.problem);
    return { ...rest, location: map?.location, rect };
  });
}
