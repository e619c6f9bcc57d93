<script lang="ts">
  import { games } from '../engine/catalogue';
  import { Faults, Section, href } from '../ui';
  import { emblemOf } from '../ui/emblems';
  import Changes from './Changes.svelte';
  import { commonRules } from './common';
  import EveryRule from './EveryRule.svelte';
  import Files from './Files.svelte';
  import type { HouseFile } from './house-file.svelte';
  import Rule from './Rule.svelte';
  import Shelf from './Shelf.svelte';
  import { counted } from './words';

  let { game, all }: { game: string; all: HouseFile[] } = $props();

  let sought = $state<string>();

  const filesOf = (id: string) => all.filter((file) => file.source.game === id);
  const files = $derived(filesOf(game));
  const main = $derived(files.find((file) => file.source.file === `${game}.toml`));
  const groups = $derived(
    (main ? commonRules(main) : [])
      .map((it) => ({ ...it, rules: it.rules.filter(({ path }) => main?.at(path) !== undefined) }))
      .filter((group) => group.rules.length > 0),
  );
  const common = $derived(groups.flatMap((group) => group.rules));

  const items = $derived(
    games.map(({ id, title }) => {
      const count = filesOf(id).flatMap((file) => file.changes).length;
      const badge = count > 0 ? { count, words: counted(count, 'change') } : undefined;
      return { id, title, badge, to: href(['club', 'rules', id]), picture: emblemOf(id) };
    }),
  );
</script>

<Shelf label="Games" {items} current={game} />
{#key game}
  <Faults faults={files.flatMap((file) => file.problems([]))} />
  <Changes {files} {common} />
  {#each groups as { title, hint, rules } (title)}
    <Section {title}>
      <div class="stack">
        {#if hint}<p class="hint">{hint}</p>{/if}
        {#each rules as rule (rule.path.join('.'))}
          {#if main}<Rule file={main} {...rule} />{/if}
        {/each}
      </div>
    </Section>
  {/each}
  <EveryRule {game} {all} {common} bind:sought />
  <Files files={files.map((file) => file.kept)}>
    Only what you change is saved. The command line reads these files from a folder of house rules.
  </Files>
{/key}

<style>
  .stack {
    gap: var(--space-3);
  }
</style>
