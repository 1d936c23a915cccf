// "All episodes" returns to the list as Back does: with its filters, its scroll position and its focus.
import { useLayoutEffect } from 'preact/hooks';
import { onLeaving, useKeptPlace } from '../shared/place.js';

/** The history's entry for the list that was last left. */
let left: { readonly run: string; readonly hash: string; readonly state: unknown } | undefined;

export function lastListOf(run: string): string | undefined {
  return left?.run === run ? left.hash : undefined;
}

export function useBookmark(run: string): void {
  useLayoutEffect(() => {
    if (!history.state && left?.hash === (location.hash || '#')) history.replaceState(left.state, '');
  }, []);
  useKeptPlace(() => scrollTo(0, 0));
  // Listening anew at each render keeps this after those that write the address and the place.
  useLayoutEffect(() =>
    onLeaving(() => {
      left = { run, hash: location.hash || '#', state: history.state };
    }),
  );
}
