<script lang="ts">
  import type { TournamentView } from '../../engine/types';
  import type { Rules } from '../../night/tonight';
  import { Dialog, Tick } from '../../ui';
  import Submit from '../Submit.svelte';
  import Entrants, { entrantsOf, type Entered } from './Entrants.svelte';
  import type { TournamentKeeper } from './tournament';

  let {
    keeper,
    view,
    rules,
    onclose,
  }: { keeper: TournamentKeeper; view: TournamentView; rules: Rules; onclose: () => void } =
    $props();

  let entered = $state.raw<Entered>({ name: [], knight: [] });
  let isNow = $state(false);

  function join() {
    const now = isNow && !view.barred['join-now'];
    return keeper.change({
      tournament: { join: { file: keeper.file, ...entrantsOf(entered, rules), now } },
    });
  }
</script>

<Dialog title="Add knights" {onclose}>
  <Submit
    verb="Add them"
    disabled={entered.name.length === 0}
    run={join}
    ondone={onclose}
    holdsEnter
  >
    <Entrants
      value={entered}
      {rules}
      onchange={(change) => (entered = { ...entered, ...change })}
    />
    {#if !view.barred['join-now']}
      <Tick
        label="Seat them in this round"
        hint="Otherwise they ride from the next."
        bind:checked={isNow}
      />
    {/if}
  </Submit>
</Dialog>
