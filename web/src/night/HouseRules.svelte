<script lang="ts">
  import { MODELS, club } from '../store/club.svelte';
  import type { Night } from '../store/night.svelte';
  import { href } from '../ui';
  import { theForm } from './fields/form.svelte';
  import Keyed from './fields/Keyed.svelte';
  import FromClub from './FromClub.svelte';

  let { night }: { night: Night } = $props();

  const hasOwn = $derived(!night.followsClub && night.get('rules') !== undefined);

  const form = theForm();

  function use(isWanted: boolean) {
    if (hasOwn) return form.remove('rules', 'The night is now played without its house rules.');
    night.followClub(isWanted);
    // A night that leaves the club takes a copy of the models that it uses.
    for (const { id } of night.games) {
      const lacksModels = night.get(`${id}.own`) === MODELS && !(MODELS in night.files);
      if (lacksModels) void night.useClubModels(id, true);
    }
  }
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
      onchange={use}
    />
  {/snippet}
</Keyed>
