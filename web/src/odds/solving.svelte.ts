import { engine } from '../engine';
import { faultsOf, isCancel } from '../engine/refusal';
import type { Fault, Job } from '../engine/types';
import type { Report } from './odds';

/** The engine's answer to a question that keeps changing. Make it in a component. */
export class Solving {
  /** The last good one. */
  report = $state.raw<Report>();
  faults = $state.raw<Fault[]>([]);
  isStale = $state(true);

  constructor(job: () => Job) {
    const isReady = $derived(engine.status.state === 'ready');
    $effect(() => {
      if (!isReady) return;
      const stale = new AbortController();
      void this.#solve(job(), stale.signal);
      return () => stale.abort();
    });
  }

  async #solve(job: Job, signal: AbortSignal) {
    this.isStale = true;
    try {
      const report = await engine.json<Report>(job, signal);
      if (!signal.aborted) [this.report, this.faults, this.isStale] = [report, [], false];
    } catch (error) {
      if (!signal.aborted && !isCancel(error)) this.faults = faultsOf(error);
    }
  }
}
