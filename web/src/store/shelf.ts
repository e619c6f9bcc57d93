import { plain } from '../engine/values';
import { KeptFile, type KeptKind } from './kept-file';
import { persistence } from './persistence.svelte';
import { freshId, type Records, type StoredSeason } from './records';
import { store } from './store.svelte';

/** Every file of one kind in this browser. */
export class Shelf {
  /** One object for each id, so that screens may compare them. */
  #known: Record<string, KeptFile> = Object.create(null);

  constructor(readonly kind: KeptKind) {
    store.onClash[kind] = (id, theirs) => {
      const kept = this.get(id);
      if (!kept || kept.text === theirs.history[0]) return;
      this.keep({ ...theirs, remark: 'from another tab' }, kept.files);
    };
  }

  /** The last changed comes first. */
  get all(): KeptFile[] {
    const all = store.ids(this.kind).flatMap((id) => this.get(id) ?? []);
    return all.sort((a, b) => b.changed - a.changed);
  }

  get(id: string): KeptFile | undefined {
    return store.get(this.kind, id) && this.#kept(id);
  }

  copy(kept: KeptFile): KeptFile {
    return this.keep({ ...kept.stored, remark: 'copy' }, kept.files);
  }

  /** The nights that take it in are left its file. Gives a function that brings it back. */
  remove({ id, stored, files, text, changed }: KeptFile): () => void {
    for (const night of store.ids('night')) {
      const links = Object.entries(store.get('night', night)?.seasons ?? {});
      for (const [path] of links.filter(([, kept]) => kept === id)) {
        store.set('files', night, { ...store.get('files', night), [path]: text });
      }
    }
    store.set(this.kind, id, undefined);
    store.set('files', id, undefined);
    return () => void this.keep(stored, files, id, changed);
  }

  keep(stored: StoredSeason, files: Records['files'] = {}, id = freshId(), changed?: number) {
    if (Object.keys(files).length > 0) store.set('files', id, files, changed);
    store.set(this.kind, id, plain(stored), changed);
    if (store.ids(this.kind).length === 1) void persistence.ask();
    return this.#kept(id);
  }

  #kept(id: string): KeptFile {
    return (this.#known[id] ??= new KeptFile(this.kind, id));
  }
}
