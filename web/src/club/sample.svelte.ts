import { onDestroy, untrack } from 'svelte';

import { engine } from '../engine';
import { games } from '../engine/catalogue';
import { Preview, type Page } from '../engine/preview.svelte';
import { faultsOf } from '../engine/refusal';
import type { Command, Fault, Job } from '../engine/types';
import { isSame } from '../engine/values';
import { Viewer, isSecret } from '../preview/viewer.svelte';
import { club } from '../store/club.svelte';

/** The pages stay the same but for what the club changes. */
const SEED = 'truffle';

export interface Showing {
  command: Command;
  /** Shown in its place while the club's models are too few for it. */
  otherwise?: Command;
  /** The page to open at, if it is not the game's first. */
  page?: RegExp;
}

/** The pages beside the club's forms, which turn to what a change has altered. Make it in a component. */
export class Sample {
  readonly preview = new Preview();
  readonly viewer = new Viewer(this.preview);
  /** Why `otherwise` is shown. */
  shortfalls = $state.raw<Fault[]>([]);

  #last?: { command: Command; page?: RegExp; prints: Record<string, string> };

  constructor(showing: () => Showing) {
    onDestroy(() => this.preview.close());
    $effect(() => {
      const stale = new AbortController();
      void this.#show(showing(), stale.signal);
      return () => stale.abort();
    });
    $effect(() => {
      const [job, { page }] = [this.preview.job, showing()];
      if (job) untrack(() => this.#turn(job.command, page));
    });
  }

  async #show({ command, otherwise }: Showing, signal: AbortSignal) {
    const job: Job = { command, settings: { ...club.settings, seed: SEED }, files: club.files };
    const faults = otherwise ? await engine.run(job, signal).then(() => [], faultsOf) : [];
    if (signal.aborted) return;
    const isShort = faults.length > 0 && faults.every((fault) => !fault.place);
    this.shortfalls = isShort ? faults : [];
    this.preview.show(isShort && otherwise ? { ...job, command: otherwise } : job);
  }

  #turn(command: Command, title: RegExp | undefined) {
    const { pages, page: inView } = this.viewer;
    const last = this.#last;
    const prints = Object.fromEntries(pages.map(({ key, part }) => [key, part.fingerprint]));
    this.#last = { command, page: title, prints };

    // A pack's first page belongs to no game.
    const own = pages.filter(({ part }) => games.some(({ id }) => id === part.game));
    const isAltered = ({ key }: Page) => last?.prints[key] !== prints[key];
    let page: Page | undefined;
    if (!isSame(command, last?.command) || title !== last?.page) {
      page = own.find(({ part }) => title?.test(part.title)) ?? own[0];
      // A sample has no secrets, but its covers come off only where they would hide the point.
      this.viewer.showsSecrets = !!page && isSecret(page);
    } else if (inView && !isAltered(inView)) {
      page = own.find((it) => isAltered(it) && !this.viewer.isCovered(it));
    }
    if (page) this.viewer.turnTo(pages.indexOf(page));
  }
}
