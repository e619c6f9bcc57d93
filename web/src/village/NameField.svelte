<!-- A name, which is kept on Enter or on leaving its box. -->
<script lang="ts">
  import { faultsOf } from '../engine/refusal';
  import { inOurTerms } from '../preview/wording';
  import { TextField, type Problem } from '../ui';

  interface Props {
    label: string;
    value: string | undefined;
    placeholder?: string;
    suggestions?: string[];
    /** What it throws is shown beside the box. */
    onname: (name: string | undefined) => Promise<void>;
  }

  let { value, onname, ...field }: Props = $props();

  let typed = $derived(value);
  let faults = $state.raw<Problem[]>([]);

  async function onchange() {
    faults = [];
    await onname(typed?.trim() || undefined).catch((error) => {
      faults = faultsOf(error).map((fault) => inOurTerms(fault));
    });
  }
</script>

<div {onchange}><TextField {...field} {faults} bind:value={typed} /></div>
