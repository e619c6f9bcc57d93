<!-- A map and its figures, for a virtual tabletop. -->
<script lang="ts">
  import { zipSync } from 'fflate';
  import { engine } from '../engine';
  import type { Format, Job, Watch } from '../engine/types';
  import { download, save, withProgress } from '../preview/exports.svelte';
  import Offer from '../preview/Offer.svelte';
  import { Button } from '../ui';

  interface Props {
    title: string;
    hint: string;
    /** Starts the name of the tokens' zip. */
    stem: string;
    job: (only: 'map' | 'tokens', signal?: AbortSignal) => Job | Promise<Job>;
  }

  let { title, hint, stem, job }: Props = $props();

  // The dialogue closes as the work begins, so the props are read first.
  function map(format: Format) {
    const make = job;
    const source = {
      export: async (_: Format, watch: Watch) =>
        engine.export(await make('map', watch.signal), format, watch),
    };
    return download(source, format);
  }

  function tokens() {
    const [make, name] = [job, `${stem}-tokens.zip`];
    return withProgress('Drawing the tokens', async (watch) => {
      const { files } = await engine.export(await make('tokens', watch.signal), 'png', watch);
      const entries = files.map(async (it) => [it.name, new Uint8Array(await it.arrayBuffer())]);
      const zip = zipSync(Object.fromEntries(await Promise.all(entries)), { level: 0 });
      save(new File([zip as Uint8Array<ArrayBuffer>], name, { type: 'application/zip' }));
    });
  }
</script>

<Offer {title} {hint}>
  <Button onclick={() => map('uvtt')}>Universal VTT</Button>
  <Button onclick={() => map('png')}>Bare map</Button>
  <Button onclick={tokens}>Tokens</Button>
</Offer>
