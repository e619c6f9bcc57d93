import { faultsOf } from '../engine/refusal';
import type { Fault, RetinueView } from '../engine/types';
import { edited } from './raising';

/** The club's army lists, with their head counts at a size. */
export class Lists {
  /** That of an empty retinue. */
  view = $state.raw<RetinueView>();
  faults = $state.raw<Fault[]>([]);

  constructor() {
    void this.resize();
  }

  async resize(figures?: number) {
    try {
      this.view = (await edited(undefined, figures ? [{ figures }] : [])).view;
      this.faults = [];
    } catch (error) {
      this.faults = faultsOf(error);
    }
  }
}
