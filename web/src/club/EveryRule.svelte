<!-- Every value of a game's rules, to browse or to search. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { games } from '../engine/catalogue';
  import { isSame } from '../engine/values';
  import { Button, Faults, Section, TextField, href } from '../ui';
  import Branch from './Branch.svelte';
  import type { CommonRule } from './common';
  import type { HouseFile } from './house-file.svelte';
  import Rule from './Rule.svelte';
  import { search } from './search';
  import { counted } from './words';

  interface Props {
    game: string;
    /** Of every game. */
    all: HouseFile[];
    common: CommonRule[];
    sought: string | undefined;
  }

  let { game, all, common, sought = $bindable() }: Props = $props();

  const AT_A_TIME = 12;

  const files = $derived(all.filter((file) => file.source.game === game));
  const shown = $derived(common.map((rule) => rule.path));
  const words = $derived(sought?.trim() ?? '');
  // Found once for each search, so that a rule does not vanish while it is reworded.
  const everywhere = $derived(
    words
      ? untrack(() =>
          all.flatMap((file) => search(file, common, words).map((path) => ({ file, path }))),
        )
      : [],
  );
  const foundIn = (id: string) =>
    everywhere.filter(({ file, path }) => file.source.game === id && file.at(path) !== undefined);
  const found = $derived(foundIn(game));
  let most = $derived(words ? AT_A_TIME : 0);
  const listed = $derived(found.slice(0, most));

  const outOfSight = $derived.by(() => {
    const inSight = [...shown, ...listed.map((it) => it.path)];
    return files.flatMap((file) =>
      file.faults
        .filter(({ path }) => path.length > 0 && !inSight.some((it) => isSame(it, path)))
        .map(({ fault }) => file.told(fault)),
    );
  });
</script>

<Section title="Every rule">
  <div>
    <TextField label="Find a rule" placeholder="A word or two" bind:value={sought} />
    <p class="hint" role="status">
      {words && `${counted(found.length, 'rule')} found in this game.`}
    </p>
  </div>
  {#if words}
    <Faults faults={outOfSight} />
    {#each listed as { file, path } (file.source.file + path.join('.'))}
      <Rule {file} {path} label={file.trail(path)} hint={file.hint(path)} />
    {/each}
    {#if found.length > most}
      <Button onclick={() => (most += AT_A_TIME)}>Show more of them</Button>
    {/if}
    <div class="row">
      {#each games.filter(({ id }) => id !== game && foundIn(id).length > 0) as other (other.id)}
        <Button kind="quiet" href={href(['club', 'rules', other.id])}>
          {foundIn(other.id).length} in {other.title}
        </Button>
      {/each}
    </div>
  {:else}
    {#each files as file (file)}
      {#if file.source.file.endsWith('-names.toml')}<h3>Names that are rolled</h3>{/if}
      {#if file.source.file.endsWith('-battles.toml')}<h3>Battles</h3>{/if}
      <Branch {file} path={[]} {shown} />
    {/each}
  {/if}
  <p class="hint">
    In wording, *stars* make words bold and † marks a ruling. What is in {'{braces}'} quotes a number,
    and follows it when it changes.
  </p>
</Section>

<style>
  h3 {
    font-size: var(--text-m);
  }

  [role='status'] {
    margin-top: var(--space-1);
  }
</style>
