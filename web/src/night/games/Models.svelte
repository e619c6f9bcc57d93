<!-- Whether a game uses only the models that are owned: the club's, or those kept with the night. -->
<script lang="ts">
  import { MODELS, club } from '../../store/club.svelte';
  import type { Night } from '../../store/night.svelte';
  import { href } from '../../ui';
  import { theForm } from '../fields/form.svelte';
  import Keyed from '../fields/Keyed.svelte';
  import FromClub from '../FromClub.svelte';

  let { night, game }: { night: Night; game: 'village' | 'retinue' } = $props();

  const key = $derived(`${game}.own` as const);
  const path = $derived(night.get(key) as string | undefined);
  const hasOwn = $derived(path !== undefined && !(night.followsClub && path === MODELS));

  const form = theForm();

  function use(isWanted: boolean) {
    if (hasOwn) form.remove(key, 'The night no longer keeps to those models.');
    else void night.useClubModels(game, isWanted);
  }
</script>

<Keyed {key}>
  {#snippet children(field)}
    <FromClub
      {...field}
      isUsed={path !== undefined}
      ownLabel={hasOwn ? 'Use only the models kept with this night' : undefined}
      isEmpty={club.models.isEmpty}
      to={href(['club', 'models'])}
      what="the club’s models"
      onchange={use}
    />
  {/snippet}
</Keyed>
