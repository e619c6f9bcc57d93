import { engine } from '../engine';
import type { Draft } from '../engine/types';
import { plain, valueAt, withValue, type Key } from '../engine/values';

/** A TOML file that forms edit. Its values change at once, and its text follows from the engine. */
export abstract class Document<Values> {
  abstract readonly path: string;
  abstract get draft(): Draft<Values>;
  abstract set draft(draft: Draft<Values>);

  /** Never change these in place: use `set` or `change`. */
  get values(): Values {
    return this.draft.values;
  }

  set values(values: Values) {
    this.draft = { ...this.draft, values: plain(values) };
  }

  get(key: Key): unknown {
    return valueAt(this.values, key);
  }

  /** `undefined` removes the key. */
  set(key: Key, value: unknown) {
    this.values = withValue(this.values, key, value);
  }

  /** `edit` is given a copy to change. */
  change(edit: (values: Values) => void) {
    const values = plain(this.values);
    edit(values);
    this.values = values;
  }

  /** With the comments of the text that was opened. */
  text(): Promise<string> {
    return engine.text(this.draft, this.path);
  }

  /** Replaces it with a file's text. One that is not TOML is refused. */
  async open(source: string, name = this.path) {
    const { as } = this.draft;
    this.draft = { as, source, values: await engine.read<Values>({ name, text: source }, as) };
  }
}
