<!-- An older fight, in the form in which it was told. -->
<script lang="ts">
  import { faultsOf } from '../../engine/refusal';
  import type { PitRoster } from '../../engine/types';
  import { inOurTerms } from '../../preview/wording';
  import { Button, Faults, type Problem } from '../../ui';
  import type { CampaignKeeper } from './campaign';
  import FightForm from './FightForm.svelte';
  import { Telling } from './telling.svelte';

  interface Props {
    keeper: CampaignKeeper;
    roster: PitRoster;
    number: number;
    ondone: () => void;
  }

  let { keeper, roster, number, ondone }: Props = $props();

  let telling = $state.raw<Telling>();
  let faults = $state.raw<Problem[]>([]);

  // It starts again if the file changes, since the number may then be another fight's.
  $effect(() => {
    let isStale = false;
    Telling.correcting(keeper, number).then(
      (it) => isStale || ([telling, faults] = [it, []]),
      (error) =>
        isStale || ([telling, faults] = [undefined, faultsOf(error).map((it) => inOurTerms(it))]),
    );
    return () => (isStale = true);
  });
  $effect(() => telling?.follow());
  $effect(() => scrollTo(0, 0));
</script>

{#if telling}
  <FightForm {telling} {roster} {ondone} />
{:else if faults.length > 0}
  <Faults {faults} />
  <Button onclick={ondone}>Back to the log</Button>
{/if}
