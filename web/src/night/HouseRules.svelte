<script lang="ts">
  import { club } from '../store/club.svelte';
  import type { Night } from '../store/nights.svelte';
  import { href } from '../ui';
  import Keyed from './fields/Keyed.svelte';
  import FromClub from './FromClub.svelte';

  let { night }: { night: Night } = $props();

  const hasOwn = $derived(!night.followsClub && night.get('rules') !== undefined);
</script>

<Keyed key="rules">
  {#snippet children(field)}
    <FromClub
      {...field}
      isUsed={night.followsClub || hasOwn}
      ownLabel={hasOwn ? 'Use the house rules that came with this night' : undefined}
      isEmpty={!club.hasHouseRules}
      to={href(['club', 'rules'])}
      what="the club’s house rules"
      onchange={(isWanted) => night.followClub(isWanted)}
    />
  {/snippet}
</Keyed>
