<!-- What is done to a season as a whole. -->
<script lang="ts">
  import { engine } from '../engine';
  import Offer from '../preview/Offer.svelte';
  import { club } from '../store/club.svelte';
  import { nights } from '../store/nights.svelte';
  import { Button, Dialog, Tick, go, href } from '../ui';
  import { saveSeason, type Keeper } from './keeper.svelte';
  import { kindOf } from './kinds';
  import RenameDialog from './RenameDialog.svelte';
  import { copySeason, removeSeason } from './shelf';

  let { keeper, onclose }: { keeper: Keeper; onclose: () => void } = $props();

  const { season } = $derived(keeper);

  let isRenaming = $state(false);

  function save() {
    saveSeason(season);
    onclose();
  }

  async function planNight() {
    const players = keeper.view ? keeper.kind.players(keeper.view) : undefined;
    const night = nights.create({ title: season.stored.about.title, players });
    night.takeIn(`${season.game}.${kindOf(season)}`, season);
    onclose();
    // A season may have more players than a night can.
    await engine.run(night.job()).catch(() => night.set('players', undefined));
    go(href(['night', night.id]));
  }

  function remove() {
    const gone = season;
    go(href(['seasons']), { replace: true });
    removeSeason(gone);
  }
</script>

{#if isRenaming}
  <RenameDialog {keeper} {onclose} />
{:else}
  <Dialog title={season.title} onclose={() => isRenaming || onclose()}>
    <div>
      <Offer title="Its file" hint="{keeper.file} opens on another device, or at the command line.">
        <Button kind="primary" onclick={save}>Save file</Button>
      </Offer>
      <Offer title="In a night’s pack" hint="The night prints it as it stands at the time.">
        <Button onclick={planNight}>Plan a night</Button>
      </Offer>
      <Offer title="In this browser">
        <Button onclick={() => (isRenaming = true)}>Rename</Button>
        <Button onclick={() => go(href(['season', copySeason(season).id]))}>Copy</Button>
        <Button onclick={remove}>Delete</Button>
      </Offer>
    </div>
    {#if club.hasHouseRules}
      <Tick
        label="Use the club’s house rules"
        hint="For what is entered or printed from now on. Earlier results stand."
        checked={season.stored.followsClub}
        onchange={(followsClub) => season.update({ followsClub })}
      />
    {/if}
  </Dialog>
{/if}
