// Where the reader was in the list of episodes, so that leaving it and coming back loses nothing.

export interface Bookmark {
  readonly run: string;
  /** The list's address, which holds its filters. */
  readonly hash: string;
  readonly shown: number;
  readonly scrollY: number;
  /** The address of the link that was followed. */
  readonly link: string;
}

let latest: Bookmark | undefined;

/** The history's entry keeps it for Back, even after a reload, and `latest` keeps it for "All episodes". */
export function leaveList(bookmark: Bookmark): void {
  latest = bookmark;
  history.replaceState({ bookmark }, '', bookmark.hash);
}

export function bookmarkHere(): Bookmark | undefined {
  const stored: Bookmark | undefined = history.state?.bookmark;
  return [stored, latest].find((one) => one?.hash === location.hash);
}

export function lastListOf(run: string): string | undefined {
  return latest?.run === run ? latest.hash : undefined;
}
