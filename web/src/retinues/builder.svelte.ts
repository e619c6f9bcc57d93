import { faultsOf } from '../engine/refusal';
import type * as T from '../engine/types';
import { isSame } from '../engine/values';
import { inOneLine } from '../preview/wording';
import { club } from '../store/club.svelte';
import type { KeptFile } from '../store/kept-file';
import { advanced, toRedo, toUndo, turned, type History } from '../store/steps';
import { store } from '../store/store.svelte';
import { notify } from '../ui';
import { described, edited } from './raising';

type Shown = T.Responded<'retinue'>;

/** A function is given the retinue as it is by its turn, so that quick taps add up. */
type Edits = T.RetinueEdit[] | ((view: T.RetinueView) => T.RetinueEdit[]);

export const groupsOf = (view: T.RetinueView) => view.shares.flatMap((share) => share.groups);

/** Changes a kept retinue through the engine, one edit at a time among all tabs. */
export class Builder {
  shown = $state.raw<Shown>();
  /** Why the file cannot be shown. */
  faults = $state.raw<T.Fault[]>([]);
  /** The group whose choices are in view. */
  open = $state<number>();
  #house?: T.Files;

  constructor(readonly retinue: KeptFile) {}

  get canUndo(): boolean {
    return !!toUndo(this.retinue.stored.history);
  }

  get canRedo(): boolean {
    return !!toRedo(this.retinue.stored.history);
  }

  /** Keeps `shown` up with other tabs and the club's rules. Call it in an effect, and return its result. */
  follow(): () => void {
    const [{ text }, { house }] = [this.retinue, club];
    let isStale = false;
    if (text === this.shown?.text && isSame(house, this.#house)) this.faults = [];
    else {
      edited(text).then(
        (shown) => isStale || this.#show(shown),
        (error) => isStale || (this.faults = faultsOf(error)),
      );
    }
    return () => (isStale = true);
  }

  /** With `opens`, the group that it made comes into view. */
  edit(edits: Edits, { opens = false } = {}): Promise<void> {
    return this.#commit(async (history) => {
      const [text] = history;
      const now = this.shown?.text === text ? this.shown : await edited(text);
      const shown = await edited(text, Array.isArray(edits) ? edits : edits(now.view));
      return [advanced(history, shown.text, ''), shown];
    }, opens);
  }

  change(group: number, change: T.GroupChange, options?: { opens: boolean }): Promise<void> {
    return this.edit([{ group: { group, change } }], options);
  }

  /** Undoes the last step, or redoes the next. */
  turn(find: typeof toUndo): Promise<void> {
    return this.#commit(async (history) => {
      const step = find(history);
      const next = step && turned(history, step);
      return next && [next, await edited(next[0])];
    });
  }

  #show(shown: Shown, opens = false) {
    const count = (it?: Shown) => it && groupsOf(it.view).length;
    if (opens || count(shown) !== count(this.shown)) {
      this.open = opens ? (shown.subject ?? undefined) : undefined;
    }
    this.#house = club.house;
    this.shown = shown;
  }

  #commit(work: (history: History) => Promise<[History, Shown] | undefined>, opens = false) {
    const { retinue } = this;
    const done = store.alone('retinue', retinue.id, async () => {
      const [history, shown] = (await work(retinue.stored.history)) ?? [];
      if (!history || !shown || shown.text === retinue.text) return;
      const news = described(shown.view);
      const isRenamed = news.about.title !== retinue.stored.about.title;
      retinue.update({ history, ...news, ...(isRenamed && { remark: undefined }) });
      this.#show(shown, opens);
    });
    return done.catch(tell);
  }
}

export function tell(error: unknown): void {
  const text = faultsOf(error).slice(0, 1).map(inOneLine).join();
  notify({ text, tone: 'fault', topic: 'builder' });
}
