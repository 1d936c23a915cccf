import type { Flags } from '../base/terminal/flags.js';
import { Label } from '../run/folder/manifest.js';

/** `--label`, with pasted line breaks and runs of spaces made single spaces. */
export function readLabel(flags: Flags): string | undefined {
  const label = flags.text('label')?.trim().replace(/\s+/g, ' ');
  if (label === undefined || Label.safeParse(label).success) return label;
  flags.problems.add(
    `--label takes at most ${Label.maxLength} characters, and this one has ${label.length}.`,
  );
  return undefined;
}
