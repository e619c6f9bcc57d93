import { engine } from '../engine';
import { plainPath } from '../engine/files';
import { usualPaper } from '../engine/paper';
import { fromLaterVersion } from '../engine/refusal';
import type { Plan } from '../engine/types';
import { isSame, plain } from '../engine/values';
import type { Bundle } from './bundle';
import { Night, PLAN } from './night.svelte';
import { persistence } from './persistence.svelte';
import { freshId, type StoredNight } from './records';
import { store } from './store.svelte';

/** The plan format that the forms write. */
const PLAN_FORMAT = 1;
const HEADING = '# A game night. Open it in playaid, or print it with `playaid night FILE`.\n';

/** A night like `stored`, whose title says how it came to be. `usual` stands in if it has none. */
export function retitled(stored: StoredNight, usual: string, remark: string): StoredNight {
  const title = String(stored.plan.values.title ?? usual);
  // Cut by characters, so that the remark cannot push a title past the engine's limit of 80.
  const values = {
    ...stored.plan.values,
    title: `${[...title].slice(0, 56).join('')} (${remark})`,
  };
  return { ...stored, plan: { ...stored.plan, values } };
}

/** Every night in this browser. */
class Nights {
  /** One object for each id, so that screens may compare them. */
  #known: Record<string, Night> = Object.create(null);

  constructor() {
    store.onClash.night = (id, theirs) => {
      const night = this.get(id);
      if (night) this.keep(retitled(theirs, night.title, 'from another tab'), night.files);
    };
  }

  /** The last changed comes first. */
  get all(): Night[] {
    const nights = store.ids('night').flatMap((id) => this.get(id) ?? []);
    return nights.sort((a, b) => b.changed - a.changed);
  }

  get(id: string): Night | undefined {
    return store.get('night', id) && this.#night(id);
  }

  /** A night that follows the club, on the locale's paper. Its seed comes with the engine. */
  create(values: Plan = {}): Night {
    const plan = { format: PLAN_FORMAT, paper: usualPaper(), ...plain(values) };
    return this.keep({
      plan: { as: 'plan', source: HEADING, values: plan },
      followsClub: true,
      rolls: [],
    });
  }

  /** Opens a plan from a file or a link. If it is here already, and unchanged, that is the one. */
  async add(bundle: Bundle, name = PLAN): Promise<Night> {
    const values = await engine.read<Plan>({ name, text: bundle.plan }, 'plan');
    if (Number(values.format) > PLAN_FORMAT) throw fromLaterVersion('this night');
    const entries = Object.entries(plain(bundle.files));
    const files = Object.fromEntries(entries.map(([path, file]) => [plainPath(path), file]));
    const plan = { as: 'plan' as const, source: bundle.plan, values };
    const isIt = (it: Night) => !it.followsClub && isSame([it.draft, it.files], [plan, files]);
    return this.all.find(isIt) ?? this.keep({ plan, followsClub: false, rolls: [] }, files);
  }

  copy(night: Night): Night {
    const stored = store.get('night', night.id);
    return stored ? this.keep(retitled(stored, night.title, 'copy'), night.files) : night;
  }

  /** Gives a function that brings it back. */
  remove({ id, changed }: Night): () => void {
    const [stored, files] = [store.get('night', id), store.get('files', id)];
    store.set('night', id, undefined);
    store.set('files', id, undefined);
    return () => {
      store.set('files', id, files);
      store.set('night', id, stored, changed);
    };
  }

  keep(stored: StoredNight, files: Bundle['files'] = {}, id = freshId(), changed?: number): Night {
    if (Object.keys(files).length > 0) store.set('files', id, files, changed);
    store.set('night', id, stored, changed);
    if (store.ids('night').length === 1) void persistence.ask();
    const night = this.#night(id);
    // If the engine never arrives, the screen says so, and `start` tries again next time.
    night.fixSeed().catch(() => undefined);
    return night;
  }

  #night(id: string): Night {
    return (this.#known[id] ??= new Night(id));
  }
}

export const nights = new Nights();
