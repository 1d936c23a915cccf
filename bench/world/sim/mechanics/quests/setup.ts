import { z } from 'zod';
import { RequestKind, STORY_QUESTS } from '../../../../../harness/contract/protocol/community.js';
import { MONSTERS } from '../../../../../harness/contract/protocol/mines.js';
import { matchName, unknownName } from '../../../../../harness/contract/text/nearest.js';
import {
  defineSetup,
  type KeyPath,
  Money,
  Name,
  type SetupPart,
  type SetupWriter,
} from '../../core/setup.js';

const Request = z.strictObject({
  kind: RequestKind,
  villager: Name,
  /** An item, or for slaying a monster. A greeting has none. */
  target: Name.optional(),
  count: z.int().min(1).max(999).default(1),
  gold: Money.default(0),
  accepted: z.boolean().default(false),
});

function targetOf(out: SetupWriter, path: KeyPath, kind: RequestKind, name: string): string {
  if (kind !== 'slaying') return out.itemId(path, name);
  const monster = matchName(name, MONSTERS);
  if (!monster) out.problem(path, unknownName('monster', name, MONSTERS));
  return monster ?? name;
}

export const setup: SetupPart = defineSetup({
  keys: {
    quests: z.array(Name).max(50).optional(),
    helpWanted: z.array(Request).max(10).optional(),
    storyMail: z.boolean().optional(),
  },
  aroundFarmer({ quests = [], helpWanted = [], storyMail }, out) {
    const titles = Object.keys(STORY_QUESTS);
    for (const [index, name] of quests.entries()) {
      const quest = STORY_QUESTS[matchName(name, titles) ?? ''];
      if (quest) out.add(['quests', index], { type: 'quest', quest });
      else out.problem(['quests', index], unknownName('quest', name, titles));
    }
    for (const [index, { kind, villager: who, target: name, ...terms }] of helpWanted.entries()) {
      const path = ['helpWanted', index];
      if (!terms.accepted && index < helpWanted.length - 1)
        out.problem(path, 'The board holds one notice, so every request but the last must be accepted.');
      if ((name === undefined) !== (kind === 'greeting'))
        out.problem(
          path,
          name === undefined ? `A ${kind} request needs a target.` : 'A greeting has no target.',
        );
      const target = name === undefined ? '' : targetOf(out, [...path, 'target'], kind, name);
      out.add(path, {
        type: 'request',
        kind,
        villager: out.villager([...path, 'villager'], who),
        target,
        ...terms,
      });
    }
    if (storyMail) out.add(['storyMail'], { type: 'story' });
  },
});
