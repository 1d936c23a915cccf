import { z } from 'zod';

/** What an agent is shown: the text view, a picture with the text that it cannot replace, or both in full. */
export const OBSERVE_MODES = ['text', 'image', 'both'] as const;
export const Observe = z.enum(OBSERVE_MODES);
export type Observe = z.infer<typeof Observe>;

/** As it is stored and passed on. Text is the absence of one, which is how release 0.1.0 stored it. */
export const Pictured = Observe.exclude(['text']);
export type Pictured = z.infer<typeof Pictured>;

export function pictured(observe: Observe | undefined): Pictured | undefined {
  return observe === 'text' ? undefined : observe;
}
