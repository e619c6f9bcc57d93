import type { Content, Table } from '../engine/types';
import { withValue } from '../engine/values';
import type { StoredSeason } from './records';
import { store } from './store.svelte';

const GONE: StoredSeason = {
  file: '',
  history: ['', []],
  about: { game: '', title: '', line: '' },
  followsClub: false,
  printing: {},
};

/** A tournament or a campaign: the command line's file, and what is kept beside it. */
export class Season {
  constructor(readonly id: string) {}

  get stored(): StoredSeason {
    return store.get('season', this.id) ?? GONE;
  }

  update(change: Partial<StoredSeason>) {
    const stored = store.get('season', this.id);
    if (stored) store.set('season', this.id, { ...stored, ...change });
  }

  get text(): string {
    return this.stored.history[0];
  }

  get game(): string {
    return this.stored.about.game;
  }

  get title(): string {
    const { about, remark } = this.stored;
    return remark ? `${about.title} (${remark})` : about.title;
  }

  /** When it was last changed, in milliseconds since 1970. */
  get changed(): number {
    return store.changed('season', this.id);
  }

  /** The fonts that it is printed with, by path. */
  get files(): Record<string, Content> {
    return store.get('files', this.id) ?? {};
  }

  /** `undefined` removes it. */
  attach(path: string, content: Content | undefined) {
    store.set('files', this.id, withValue(this.files, [path], content));
  }

  /** Sets one of the printing options. */
  print(key: string, value: unknown) {
    this.update({ printing: withValue<Table>(this.stored.printing, key, value) });
  }
}
