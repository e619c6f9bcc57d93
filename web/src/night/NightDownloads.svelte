<!-- The parts of a night that can be had alone. -->
<script lang="ts">
  import { engine } from '../engine';
  import type { Page } from '../engine/preview.svelte';
  import { download, save, sourceOf, withProgress } from '../preview/exports.svelte';
  import Offer from '../preview/Offer.svelte';
  import { isSecret } from '../preview/viewer.svelte';
  import { bundleFile } from '../store/bundle';
  import type { Night, Selection } from '../store/night.svelte';
  import { Button } from '../ui';
  import { printingJob, saveVillage, savingJob, written } from '../village/file';
  import { hasBattle } from './battle';
  import Tabletop from './Tabletop.svelte';

  let { night, pages }: { night: Night; pages: Page[] } = $props();

  const readers = $derived(pages.map((page) => page.part.reader));
  const players = $derived(new Set(readers.flatMap((it) => ('name' in it ? [it.name] : []))));

  const part = (options: Selection) => download(sourceOf(night.job(options)));

  async function villageJob(only: 'map' | 'tokens', signal?: AbortSignal) {
    await night.fixSeed();
    return printingJob(night, await written(savingJob(night), signal), only);
  }

  const savePlan = () =>
    withProgress('Writing the plan', async () =>
      save(bundleFile(await night.bundle(), night.title)),
    );

  const saveRetinues = () =>
    withProgress('Writing the retinues', async ({ signal }) => {
      const { files } = await engine.run(night.job(), signal);
      save(...files.map(({ text, path }) => new File([text], path, { type: 'application/toml' })));
    });
</script>

{#if pages.some(isSecret)}
  <Offer title="Without the secrets" hint="The players’ copy is safe to send round.">
    <Button onclick={() => part({ only: 'players' })}>Players’ copy</Button>
    <Button onclick={() => part({ only: 'referee' })}>Referee’s pages</Button>
  </Offer>
{/if}
{#if players.size > 0}
  <Offer title="One player’s pages">
    {#each players as name (name)}
      <Button onclick={() => part({ player: [name] })}>{name}</Button>
    {/each}
  </Offer>
{/if}
{#if night.games.length > 1}
  <Offer title="One game’s pages">
    {#each night.games as { id, title } (id)}
      <Button onclick={() => part({ game: [id] })}>{title}</Button>
    {/each}
  </Offer>
{/if}
{#if night.get('village')}
  <Tabletop
    title="The village on a virtual tabletop"
    hint="One square to the inch. None of these tells of the loot."
    stem="village"
    job={villageJob}
  />
  <Offer title="The village’s file" hint="To open in another night. It holds the loot.">
    <Button onclick={() => saveVillage(night)}>Village</Button>
  </Offer>
{/if}
{#if hasBattle(night)}
  <Tabletop
    title="The battle on a virtual tabletop"
    hint="One square to the inch, with walls."
    stem="battle"
    job={(only) =>
      night.jobFor('retinue', { 'retinue.only': only, reference: false, dpi: undefined })}
  />
{/if}
{#if night.get('retinue.save')}
  <Offer title="Tonight’s retinues" hint="A file for each, to add to another night.">
    <Button onclick={saveRetinues}>Retinues</Button>
  </Offer>
{/if}
<Offer title="The plan and its files" hint="To open again, here or at the command line.">
  <Button onclick={savePlan}>Plan</Button>
</Offer>
