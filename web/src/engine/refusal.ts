import type { Fault, Note } from './types';

/** Why something cannot be done, in words for the user. Links and storage refuse as the engine does. */
export class Refusal extends Error {
  constructor(
    readonly faults: Fault[],
    readonly notes: Note[] = [],
  ) {
    super(faults.map((it) => it.cause).join('; '));
  }
}

export function fault(cause: string, remedy: string | null = null): Fault {
  return { place: null, option: null, cause, remedy, mentions: [] };
}

export function refusal(cause: string, remedy: string): Refusal {
  return new Refusal([fault(cause, remedy)]);
}

/** Refuses something whose format is newer than this app. */
export function fromLaterVersion(what: string): Refusal {
  return refusal(
    `${what} was made by a later version of playaid`,
    'reload this page while online to update it, or get a newer copy',
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What to show for anything that was thrown. */
export function faultsOf(error: unknown): Fault[] {
  if (error instanceof Refusal) return error.faults;
  return [fault(`something went wrong: ${messageOf(error)}`, 'reload the page and try again')];
}

export function isCancel(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
