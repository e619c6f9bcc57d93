/* eslint-disable svelte/prefer-svelte-reactivity -- only what `#publish` sets is watched */

import { untrack } from 'svelte';

import { door } from './door.svelte';
import { flattened } from './flatten';
import { MOST_PAGES_AHEAD } from './limits';
import { pagesOf, pictureId, type Page } from './pages';
import { Pictures } from './pictures';
import { Refusal, faultsOf, isCancel } from './refusal';
import { Result, entropy, pageCount } from './result';
import type * as T from './types';
import { isSame, plain } from './values';

export type { Page } from './pages';

/** How long the user must be still before pages out of view are laid out. */
const STILL_MS = 700;
/** How long the browser has the processor to itself, to paint the page that is most wanted. */
const PAINT_MS = 100;
const MOST_COUNTS = 2000;

function pause(milliseconds: number, until: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    until.addEventListener('abort', resolve);
  });
}

/** The pages of a job that keeps changing. Only the latest job and the pages in view are drawn. */
export class Preview {
  pages = $state.raw<Page[]>([]);
  summary = $state.raw<T.Summary>();
  /** The job that the pages are of. */
  job = $state.raw<T.Job>();
  /** What is wrong with the latest job. The pages are then those of the last good one. */
  faults = $state.raw<T.Fault[]>([]);
  notes = $state.raw<T.Note[]>([]);
  /** Whether the latest job, or a page in view, is still to come. */
  isBusy = $state(false);

  /** Kept from job to job, so that one with no seed is not re-rolled at each change. */
  #dice = entropy();
  #latest?: T.Job;
  #isLatestRun = true;
  #result?: Result;
  #parts: T.PartOutline[] = [];
  #inView: string[] = [];
  #pictures = new Pictures();
  /** The last picture of each page, by key. */
  #shown = new Map<string, string>();
  #counts = new Map<string, number>();
  #stale = new AbortController();
  #isWorking = false;
  #hasFailed = false;
  #isStill = false;
  #stillness?: ReturnType<typeof setTimeout>;
  #stopWatching = $effect.root(() => {
    $effect(() => {
      if (door.status.state === 'ready') untrack(() => this.#hasFailed && this.retry());
    });
    $effect(() => {
      void door.spares;
      untrack(() => this.#result && this.retry());
    });
  });

  /** Drops all work on the job before. With none, the pages stay as they are. */
  show(job: T.Job | undefined) {
    const next = plain(job);
    if (!next || isSame(next, this.#latest)) return;
    this.#latest = next;
    this.retry();
  }

  /** Runs the latest job again. */
  retry() {
    this.#stale.abort();
    this.#stale = new AbortController();
    this.#isLatestRun = this.#hasFailed = false;
    this.#wake();
  }

  /** Says which pages are in view, the most wanted first. */
  view(keys: string[]) {
    this.#inView = [...keys];
    this.#wake();
  }

  /** One page as a file. */
  async picture({ partIndex, page }: Page, format: 'png' | 'svg'): Promise<File> {
    const result = this.#current();
    // Its number is a guess until the parts before it are laid out.
    for (let part = 0; part < partIndex; part++) await result.layOut(part);
    return (await result.page(partIndex, page, format)).file;
  }

  /** The whole of the latest job. If that has faults, they are thrown. */
  async export(format: T.Format, watch?: T.Watch): Promise<T.Exported> {
    const result = this.#current();
    const isPages = format !== 'json' && format !== 'text';
    return (isPages ? result : new Result(result.job, format, this.#dice)).export(format, watch);
  }

  close() {
    this.#stale.abort();
    this.#stopWatching();
    clearTimeout(this.#stillness);
    this.#latest = this.#result = undefined;
    this.#pictures.clear();
  }

  #current(): Result {
    const job = this.#latest;
    if (!job) throw new Error('there is nothing to print yet');
    return this.#result?.job === job ? this.#result : new Result(job, 'pdf', this.#dice);
  }

  #wake() {
    this.#isStill = false;
    clearTimeout(this.#stillness);
    this.#stillness = setTimeout(() => {
      this.#isStill = true;
      this.#begin();
    }, STILL_MS);
    this.#begin();
  }

  #begin() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    // After a tick, so that an effect that calls `show` does not come to depend on the pages.
    queueMicrotask(() => void this.#work());
  }

  async #work() {
    for (let step; (step = this.#nextStep(this.#stale.signal));) {
      try {
        await step;
      } catch (error) {
        if (isCancel(error)) continue;
        this.faults = faultsOf(error);
        this.notes = error instanceof Refusal ? error.notes : [];
        // After a job's own faults the last good one can still be drawn, but not after a page's.
        this.#hasFailed = this.#isLatestRun || door.status.state === 'failed';
        this.#isLatestRun = true;
      }
    }
    this.#isWorking = false;
  }

  #nextStep(signal: AbortSignal): Promise<void> | undefined {
    const result = this.#result;
    this.isBusy = !!this.#latest && !this.#hasFailed;
    if (!this.#latest || this.#hasFailed) return;
    if (!this.#isLatestRun) return this.#run(new Result(this.#latest, 'pdf', this.#dice), signal);

    const wanted = this.#pagesInView().find((page) => page.isStale);
    if (result && wanted) return this.#draw(result, wanted, signal);

    this.isBusy = false;
    const part = this.#parts.findIndex((it) => !it['is-laid-out']);
    if (!result || part < 0 || !this.#isStill || pageCount(this.#parts) > MOST_PAGES_AHEAD) return;
    return result.layOut(part, signal).then((parts) => this.#publish(parts));
  }

  #pagesInView(): Page[] {
    return this.#inView.flatMap((key) => this.pages.find((page) => page.key === key) ?? []);
  }

  async #run(result: Result, signal: AbortSignal) {
    const { result: summary, notes, failures } = await result.run(signal);
    const parts = await result.parts(signal);
    signal.throwIfAborted();
    this.#isLatestRun = true;
    this.#result = result;
    this.job = result.job;
    this.summary = summary ?? undefined;
    this.notes = notes;
    this.faults = failures;
    if (this.#counts.size > MOST_COUNTS) this.#counts.clear();
    this.#publish(parts);
  }

  async #draw(result: Result, { key, part, partIndex, page }: Page, signal: AbortSignal) {
    // Only laying a part out tells whether it has a second page.
    if (page > 0 && !part['is-laid-out'])
      return this.#publish(await result.layOut(partIndex, signal));
    const { file, parts } = await result.page(partIndex, page, 'svg', signal);
    const picture = new Blob([flattened(await file.text())], { type: file.type });
    signal.throwIfAborted();
    const inView = this.#inView.map((key) => this.#shown.get(key));
    this.#pictures.add(pictureId({ part: parts[partIndex] ?? part, page }), picture, inView);
    this.#publish(parts);
    if (key === this.#inView[0]) await pause(PAINT_MS, signal);
  }

  #publish(parts: T.PartOutline[]) {
    this.#parts = parts;
    this.pages = pagesOf(parts, this.#counts).map((page) => {
      const id = pictureId(page);
      const isStale = !this.#pictures.url(id);
      if (!isStale) this.#shown.set(page.key, id);
      if (this.#inView.includes(page.key)) this.#pictures.use(id);
      return { ...page, isStale, url: this.#pictures.url(this.#shown.get(page.key)) };
    });
  }
}
