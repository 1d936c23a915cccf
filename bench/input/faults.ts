/** One thing wrong with what the user gave. */
export interface Fault {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export function formatFault({ file, line, column, message }: Fault): string {
  const place = [file, line, line === undefined ? undefined : column].filter((part) => part !== undefined);
  return place.length > 0 ? `${place.join(':')}: ${message}` : message;
}

/** Bad usage or input. The command line prints every fault, with no stack trace, and exits 2. */
export class InputError extends Error {
  readonly faults: readonly Fault[];

  constructor(faults: string | Fault | readonly Fault[]) {
    const list = typeof faults === 'string' ? [{ message: faults }] : [faults].flat();
    super(list.map(formatFault).join('\n'));
    this.faults = list;
  }
}

/** Collects the faults of several checks, so that the user hears of them all at once. */
export class Faults {
  readonly #faults: Fault[] = [];

  add(fault: string | Fault): void {
    this.#faults.push(typeof fault === 'string' ? { message: fault } : fault);
  }

  /** The check's result, or undefined if it threw an `InputError`. */
  async attempt<T>(check: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#faults.push(...error.faults);
      return undefined;
    }
  }

  toError(): InputError {
    return new InputError([...new Map(this.#faults.map((fault) => [formatFault(fault), fault])).values()]);
  }

  throwIfAny(): void {
    if (this.#faults.length > 0) throw this.toError();
  }
}
