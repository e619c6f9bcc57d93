<script lang="ts">
  import { untrack } from 'svelte';
  import { engine } from '../engine';
  import { faultsOf } from '../engine/refusal';
  import type { Fault } from '../engine/types';
  import { inOurTerms } from '../preview/wording';
  import type { Night } from '../store/night.svelte';
  import { Button, Dialog, TextField } from '../ui';

  interface Props {
    night: Night;
    onclose: () => void;
    onrenamed: () => void;
  }

  let { night, onclose, onrenamed }: Props = $props();

  let typed = $state<string | undefined>(untrack(() => night.title));
  let faults = $state.raw<Fault[]>([]);

  /** What the engine has against a plan's title. Before it arrives, the night's own screen will say. */
  async function faultsIn(title: string | undefined): Promise<Fault[]> {
    if (engine.status.state !== 'ready') return [];
    const files = { [night.path]: { as: 'plan' as const, source: '', values: { title } } };
    const all = await engine.run({ ...night.job(), files }).then(() => [], faultsOf);
    return all.filter((fault) => fault.place?.key === 'title');
  }

  async function rename(event: Event) {
    event.preventDefault();
    const title = typed?.trim() || undefined;
    faults = await faultsIn(title);
    if (faults.length > 0) return;
    night.set('title', title);
    onclose();
    onrenamed();
  }

  function selectTitle(form: HTMLElement) {
    // The dialog takes the focus as it opens, which is after this.
    queueMicrotask(() => {
      form.querySelector('input')?.focus();
      form.querySelector('input')?.select();
    });
  }
</script>

<Dialog title="Rename this night" {onclose}>
  <form class="stack" onsubmit={rename} {@attach selectTitle}>
    <TextField
      label="Title"
      hint="It is printed on the pack’s first page."
      faults={faults.map((fault) => inOurTerms(fault))}
      bind:value={typed}
    />
    <div class="row"><Button kind="primary" type="submit">Rename</Button></div>
  </form>
</Dialog>
