// Back returns to where the reader was. The browser cannot do it alone, as a page is drawn after its data loads.
import { useLayoutEffect } from 'preact/hooks';

interface Place {
  readonly top: number;
  /** How far each `.scroll` element is scrolled sideways. */
  readonly lefts: readonly number[];
  /** The link that was followed, by its place among the page's links. */
  readonly link: number;
}

const links = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('a[href]')];
const scrollers = (): Element[] => [...document.querySelectorAll('.scroll')];

/** Calls `leave` just before a link is followed, with that link, and before the page is left in any other way. */
export function onLeaving(leave: (link: HTMLElement | null) => void): () => void {
  const click = ({ target }: Event): void => {
    const link = target instanceof Element ? target.closest<HTMLElement>('a[href]') : null;
    if (link) leave(link);
  };
  const unload = (): void => leave(null);
  addEventListener('click', click, true);
  addEventListener('beforeunload', unload);
  return () => {
    removeEventListener('click', click, true);
    removeEventListener('beforeunload', unload);
  };
}

/** For a component that is mounted once its content is there. `arrive` runs on a first visit. */
export function useKeptPlace(arrive?: () => void): void {
  useLayoutEffect(() => {
    const kept: Place | undefined = history.state?.place;
    if (kept) {
      for (const [index, scroller] of scrollers().entries()) scroller.scrollLeft = kept.lefts[index] ?? 0;
      links()[kept.link]?.focus({ preventScroll: true });
      scrollTo(0, kept.top);
    } else arrive?.();
    let followed: HTMLElement | null = null;
    return onLeaving((link) => {
      // Safari does not focus a link that is clicked.
      followed = link ?? followed;
      const place: Place = {
        top: scrollY,
        lefts: scrollers().map(({ scrollLeft }) => scrollLeft),
        link: followed ? links().indexOf(followed) : -1,
      };
      history.replaceState({ place }, '');
    });
  }, []);
}
