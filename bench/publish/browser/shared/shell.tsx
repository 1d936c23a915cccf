import { type ComponentChildren, type JSX, render } from 'preact';
import type { BackendLabel } from '../../../../harness/contract/protocol/messages.js';
import { Icon, SPROUT, WORDMARK } from './pixels.js';

const BACKENDS: Record<BackendLabel, string> = {
  sim: 'Simulator, not the game',
  game: 'Stardew Valley',
  'test-host': 'Test host, not the game',
};

/** Goes beside every figure. */
export function Backend({ label }: { label: BackendLabel }): JSX.Element {
  return (
    <span class="badge backend">
      <b>{label}</b> {BACKENDS[label]}
    </span>
  );
}

interface ShellProps {
  /** Where the site's name leads. */
  readonly home: string;
  /** Beside the name: links, and the backend's label. */
  readonly nav?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Shell({ home, nav, children }: ShellProps): JSX.Element {
  return (
    <>
      <header class="masthead">
        <a class="brand" href={home} aria-label="stardew-bench">
          <Icon bitmap={SPROUT} scale={3} />
          <Icon bitmap={WORDMARK} />
        </a>
        <nav>{nav}</nav>
      </header>
      <main>{children}</main>
      <footer>
        Scored from game state alone. Not affiliated with the makers of Stardew Valley.{' '}
        <a href="assets/licences.txt">Library licences</a>
      </footer>
    </>
  );
}

export function mount(page: JSX.Element): void {
  render(page, document.getElementById('app') ?? document.body);
}
