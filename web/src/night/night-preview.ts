import { engine } from '../engine';
import { Preview } from '../engine/preview.svelte';
import type { Format, Watch } from '../engine/types';
import type { Night } from '../store/night.svelte';

/** A new night has no seed until the engine comes, and a download must not get ahead of it. */
export class NightPreview extends Preview {
  constructor(readonly night: Night) {
    super();
  }

  follow(): void {
    if (this.night.values.seed !== undefined) this.show(this.night.job());
    // The engine may have come only at a second try.
    else if (engine.status.state === 'ready') this.night.fixSeed().catch(() => undefined);
  }

  override async export(format: Format, watch?: Watch) {
    await this.night.fixSeed();
    this.follow();
    return super.export(format, watch);
  }
}
