<script lang="ts">
  import { engine } from '../../engine';
  import type { PitRoster } from '../../engine/types';
  import type { Night } from '../../store/night.svelte';
  import { Group, Select } from '../../ui';
  import Count from '../fields/Count.svelte';
  import { theForm } from '../fields/form.svelte';
  import Kept from '../fields/Kept.svelte';
  import Keyed from '../fields/Keyed.svelte';
  import type { Key } from '../fields/keys';
  import Tags from '../fields/Tags.svelte';
  import { isSameName } from '../tonight';

  let { night, players }: { night: Night; players: string[] } = $props();

  const DETAILS: Key[] = ['pit.schools', 'pit.only', 'pit.sheets', 'pit.log', 'pit.from'];

  const form = theForm();
  const file = $derived(form.get<string>('pit.campaign'));
  const content = $derived(file && (night.seasonAt(file)?.text ?? night.files[file]));
  const owners = $derived(form.get<Record<string, string>>('pit.schools') ?? {});

  let schools = $state.raw<PitRoster['schools']>([]);

  // A campaign that cannot be read has no schools to offer, and the preview says why.
  $effect(() => {
    schools = [];
    if (!file || !content) return;
    const stale = new AbortController();
    const job = { command: { pit: { roster: { file } } }, files: { [file]: content } };
    engine.json<PitRoster>(job, stale.signal).then(
      (campaign) => (schools = campaign.schools),
      () => undefined,
    );
    return () => stale.abort();
  });

  const fighters = $derived(
    schools.flatMap((school) =>
      school.fighters.map(({ id, name }) => ({ value: id, label: `${name} of ${school.name}` })),
    ),
  );

  function schoolOf(player: string) {
    const called = owners[player] ?? player;
    const namesOf = ({ name, letter, owner }: PitRoster['schools'][number]) =>
      player in owners ? [name, letter] : [name, owner ?? name];
    return schools.find((school) => namesOf(school).some((it) => isSameName(it, called)));
  }

  function hand(player: string, school: string | undefined) {
    const others = Object.entries(owners).filter(([name]) => name !== player);
    const all = school ? [...others, [player, school]] : others;
    form.set('pit.schools', all.length > 0 ? Object.fromEntries(all) : undefined);
  }
</script>

<Kept {night} key="pit.campaign" dependants={DETAILS} />
{#if file || form.has(...DETAILS)}
  <Keyed key="pit.schools">
    {#snippet children(field)}
      <Group {...field}>
        {#each new Set([...players, ...Object.keys(owners)]) as player (player)}
          <div class="beside">
            <b aria-hidden="true">{player}</b>
            <Select
              label="{player}’s school"
              hideLabel
              options={[
                { value: undefined, label: 'None' },
                ...schools.map(({ name }) => ({ value: name, label: name })),
              ]}
              value={schoolOf(player)?.name}
              onchange={(school) => hand(player, school)}
            />
          </div>
        {/each}
      </Group>
    {/snippet}
  </Keyed>
  <Keyed key="pit.only">
    {#snippet children(field)}
      <Tags
        {...field}
        prompt="Add a school"
        options={schools.map(({ name }) => ({ value: name, label: name }))}
        value={form.list('pit.only')}
        onchange={(only) => form.set('pit.only', only)}
      />
    {/snippet}
  </Keyed>
  <Keyed key="pit.sheets">
    {#snippet children(field)}
      <Tags
        {...field}
        prompt="Add a fighter"
        options={fighters}
        value={form.list('pit.sheets')}
        onchange={(sheets) => form.set('pit.sheets', sheets)}
      />
    {/snippet}
  </Keyed>
  <div class="columns pair">
    <Count key="pit.log" min={1} />
    <Count key="pit.from" min={1} />
  </div>
{/if}
