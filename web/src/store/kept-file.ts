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

export type KeptKind = 'season' | 'retinue';

/** A season or a retinue: the command line's file, and what is kept beside it. */
export class KeptFile {
  constructor(
    readonly kind: KeptKind,
    readonly id: string,
  ) {}

  get stored(): StoredSeason {
    return store.get(this.kind, this.id) ?? GONE;
  }

  update(change: Partial<StoredSeason>) {
    const stored = store.get(this.kind, this.id);
    if (stored) store.set(this.kind, this.id, { ...stored, ...change });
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
    return store.changed(this.kind, this.id);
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
