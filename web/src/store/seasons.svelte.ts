import { plain } from '../engine/values';
import { persistence } from './persistence.svelte';
import { freshId, type Records, type StoredSeason } from './records';
import { Season } from './season.svelte';
import { store } from './store.svelte';

/** Every tournament and campaign in this browser. */
class Seasons {
  /** One object for each id, so that screens may compare them. */
  #known: Record<string, Season> = Object.create(null);

  constructor() {
    store.onClash.season = (id, theirs) => {
      const season = this.get(id);
      if (!season || season.text === theirs.history[0]) return;
      this.keep({ ...theirs, remark: 'from another tab' }, season.files);
    };
  }

  /** The last changed comes first. */
  get all(): Season[] {
    const seasons = store.ids('season').flatMap((id) => this.get(id) ?? []);
    return seasons.sort((a, b) => b.changed - a.changed);
  }

  get(id: string): Season | undefined {
    return store.get('season', id) && this.#season(id);
  }

  copy(season: Season): Season {
    return this.keep({ ...season.stored, remark: 'copy' }, season.files);
  }

  /** The nights that take it in are left its file. Gives a function that brings it back. */
  remove({ id, stored, files, text, changed }: Season): () => void {
    for (const night of store.ids('night')) {
      const links = Object.entries(store.get('night', night)?.seasons ?? {});
      for (const [path] of links.filter(([, season]) => season === id)) {
        store.set('files', night, { ...store.get('files', night), [path]: text });
      }
    }
    store.set('season', id, undefined);
    store.set('files', id, undefined);
    return () => void this.keep(stored, files, id, changed);
  }

  keep(stored: StoredSeason, files: Records['files'] = {}, id = freshId(), changed?: number) {
    if (Object.keys(files).length > 0) store.set('files', id, files, changed);
    store.set('season', id, plain(stored), changed);
    if (store.ids('season').length === 1) void persistence.ask();
    return this.#season(id);
  }

  #season(id: string): Season {
    return (this.#known[id] ??= new Season(id));
  }
}

export const seasons = new Seasons();
