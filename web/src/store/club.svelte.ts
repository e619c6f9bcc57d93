/** What the club keeps from night to night: its models, house rules and rulebook figures. */

import { engine } from '../engine';
import type { Draft, FileKind, Files, Own, Table } from '../engine/types';
import { isTable, plain } from '../engine/values';
import { Document } from './document';
import { store } from './store.svelte';

/** Where a plan finds the club's files. */
export const MODELS = 'club-models.toml';
export const HOUSE = 'club-rules';

function saysNothing(value: unknown): boolean {
  return isTable(value) && Object.values(value).every(saysNothing);
}

export class ClubFile<Values = Table> extends Document<Values> {
  #blank: Draft;

  constructor(
    readonly path: string,
    as: FileKind,
  ) {
    super();
    this.#blank = { as, source: '', values: {} };
  }

  get draft(): Draft<Values> {
    return (store.get('club', this.path) ?? this.#blank) as Draft<Values>;
  }

  set draft(draft: Draft<Values>) {
    store.set('club', this.path, plain(draft) as Draft<Table>);
  }

  get isEmpty(): boolean {
    return saysNothing({ ...this.values, format: {} });
  }

  clear() {
    store.set('club', this.path, undefined);
  }
}

class Club {
  readonly models = new ClubFile<Own>(MODELS, 'own');

  #house: Files = $derived.by(() => {
    const paths = store.ids('club').filter((path) => path.startsWith(`${HOUSE}/`));
    const files = paths.sort().map((path) => new ClubFile(path, null));
    return Object.fromEntries(files.filter((it) => !it.isEmpty).map((it) => [it.path, it.draft]));
  });

  /** The house rules laid over one built-in file, like `joust.toml` or `rulebook.toml`. */
  rules(file: string): ClubFile {
    return new ClubFile(`${HOUSE}/${file}`, null);
  }

  get house(): Files {
    return this.#house;
  }

  get hasHouseRules(): boolean {
    return Object.keys(this.#house).length > 0;
  }

  /** With `settings`, what a job needs to be played by the club's rules. */
  get files(): Files {
    return { ...this.#house, [MODELS]: this.models.draft };
  }

  get settings(): { rules?: string } {
    return this.hasHouseRules ? { rules: HOUSE } : {};
  }

  /** The rules in force at the club. */
  describe() {
    return engine.describe(this.#house);
  }
}

export const club = new Club();
