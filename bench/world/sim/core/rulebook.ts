import { type Cell, type Look, plainLook } from './cell.js';
import { frozen } from './frozen.js';
import type { Mechanic } from './mechanic.js';

type Hook<Name extends keyof Mechanic> = NonNullable<Mechanic[Name]>;

/** An ordered list of mechanics, and the ways to consult them. */
export class Rulebook {
  readonly #mechanics: readonly Mechanic[];
  readonly #hooks = new Map<keyof Mechanic, readonly unknown[]>();
  readonly #looks = new WeakMap<Cell, Readonly<Look>>();

  constructor(mechanics: readonly Mechanic[]) {
    this.#mechanics = mechanics;
  }

  /** This hook of each mechanic that has it, in order. */
  all<Name extends keyof Mechanic>(name: Name): readonly Hook<Name>[] {
    let hooks = this.#hooks.get(name);
    if (!hooks) {
      hooks = this.#mechanics.map((mechanic) => mechanic[name]).filter((hook) => hook !== undefined);
      this.#hooks.set(name, hooks);
    }
    return hooks as readonly Hook<Name>[];
  }

  /** The first answer, asking from the last mechanic backwards. */
  ask<Name extends keyof Mechanic, Answer>(
    name: Name,
    question: (hook: Hook<Name>) => Answer | undefined,
  ): Answer | undefined {
    const hooks = this.all(name);
    for (let index = hooks.length - 1; index >= 0; index--) {
      const answer = question(hooks[index] as Hook<Name>);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** The record is frozen, since every read of a cell, and of each tile that shares it, gets the same one. */
  look(cell: Cell): Readonly<Look> {
    const known = this.#looks.get(cell);
    if (known) return known;
    const look = plainLook(cell);
    for (const fill of this.all('look')) fill(cell, look);
    frozen(look.tile);
    this.#looks.set(cell, look);
    return look;
  }
}
