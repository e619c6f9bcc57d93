<!-- Whether a game uses only the models that are owned: the club's, or those that came with the night. -->
<script lang="ts">
  import { club } from '../../store/club.svelte';
  import type { Night } from '../../store/nights.svelte';
  import { href } from '../../ui';
  import Keyed from '../fields/Keyed.svelte';
  import FromClub from '../FromClub.svelte';

  let { night, game }: { night: Night; game: 'village' | 'retinue' } = $props();

  const key = $derived(`${game}.own` as const);
  const path = $derived(night.get(key) as string | undefined);
</script>

<Keyed {key}>
  {#snippet children(field)}
    <FromClub
      {...field}
      isUsed={path !== undefined}
      ownLabel={path !== undefined && path in night.files
        ? 'Use only the models that came with this night'
        : undefined}
      isEmpty={club.models.isEmpty}
      to={href(['club', 'models'])}
      what="the club’s models"
      onchange={(isWanted) => night.useClubModels(game, isWanted)}
    />
  {/snippet}
</Keyed>
