import { useLayoutEffect, useState } from 'preact/hooks';
import { onLeaving } from './place.js';

/** The page's state is in its address, after the `#`, so that any view can be linked to. `visit` counts moves. */
export function useRoute(): { route: URLSearchParams; visit: number } {
  const read = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
  const [state, setState] = useState({ route: read(), visit: 0 });
  // A plain effect runs a frame late, and would miss a Back that is pressed as the page loads.
  useLayoutEffect(() => {
    const follow = (): void => setState(({ visit }) => ({ route: read(), visit: visit + 1 }));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return state;
}

/** Safari throws if the address changes a hundred times in quick succession, as scrubbing would make it. */
const SETTLE_MS = 150;

/** The address as a `useAddress` last left it. Any other change means that the reader has moved on. */
let written: string | undefined;

/** Keeps `values` in the address, without adding to the history. An empty one is left out. */
export function useAddress(values: Record<string, string>): void {
  useLayoutEffect(() => {
    const { hash } = location;
    const write = (): void => {
      if (location.hash !== hash && location.hash !== written) return;
      const route = new URLSearchParams(location.hash.slice(1));
      for (const [name, value] of Object.entries(values)) {
        if (value) route.set(name, value);
        else route.delete(name);
      }
      if (`${route}` === location.hash.slice(1)) return;
      history.replaceState(history.state, '', `#${route}`);
      written = location.hash;
    };
    const timer = setTimeout(write, SETTLE_MS);
    const stop = onLeaving(write);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [JSON.stringify(values)]);
}
