<!-- One part of the models that the club owns. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import type { Fault, Table } from '../engine/types';
  import { isTable, valueAt } from '../engine/values';
  import { inOurTerms } from '../preview/wording';
  import { withLine } from '../library/wording';
  import { club } from '../store/club.svelte';
  import { Button, Faults, Section, Tick, href } from '../ui';
  import { emblemOf } from '../ui/emblems';
  import pig from './pig.svg';
  import tree from './tree.svg';
  import Building from './Building.svelte';
  import Files from './Files.svelte';
  import type { HouseFile } from './house-file.svelte';
  import { COUNTS, LENGTHS, PARTS, linesFor, type Part } from './models';
  import NumberLine from './NumberLine.svelte';
  import Scenery from './Scenery.svelte';
  import Shelf from './Shelf.svelte';
  import { undoably } from './undo';
  import { counted, idOf } from './words';

  interface Props {
    part: Part;
    /** The rules that say what kinds there are. */
    rules: HouseFile | undefined;
    faults: Fault[];
    /** What the sample game says that it is short of. */
    shortfalls: Fault[];
  }

  let { part, rules, faults, shortfalls }: Props = $props();

  const { models } = club;
  const GUNS = { gun: { plural: 'guns', 'also-called': ['cannon'] } };

  let list = $state<HTMLElement>();

  const section = $derived(models.get(part.id));
  const kinds = $derived((rules?.at([part.id]) ?? {}) as Table);
  const buildings = $derived(Array.isArray(section) ? section : []);
  const isScenery = $derived(part.id === 'scenery');
  const lines = $derived.by(() => {
    if (part.id === 'buildings') return [];
    if (isScenery) return COUNTS.map(([key, label]) => ({ key, label }));
    return linesFor(
      { ...kinds, ...(part.id === 'troops' && GUNS) },
      isTable(section) ? section : {},
    );
  });

  function total(id: string): number {
    const all = Object.values(models.get(id) ?? {});
    if (id === 'scenery') return all.length;
    const count = (it: unknown) => Number(isTable(it) ? (it.count ?? 1) : it) || 0;
    return all.reduce((sum: number, it) => sum + count(it), 0);
  }

  const items = $derived(
    PARTS.map(({ id, title, game }) => {
      const count = total(id);
      const badge =
        count > 0
          ? { count, words: counted(count, id === 'scenery' ? 'limit' : 'model') }
          : undefined;
      const picture = { inhabitants: pig, scenery: tree }[id] ?? emblemOf(game);
      return { id, title, badge, picture, to: href(['club', 'models', id]) };
    }),
  );

  const isAt = (key: string) => (fault: Fault) =>
    `${idOf(fault.place?.key ?? '')}.`.startsWith(`${part.id}.${idOf(key)}.`);
  const keys = $derived(
    [
      ...lines.map((line) => line.key),
      ...buildings.keys(),
      ...(isScenery ? LENGTHS.map(([key]) => key) : []),
    ].map(String),
  );
  const strays = $derived(faults.filter((fault) => !keys.some((key) => isAt(key)(fault))));

  function nameFor(id: string): string | undefined {
    const path = [part.id, 'lists'].map((key) => [key, id]).find((it) => rules?.at(it));
    return path && rules?.name(path);
  }

  function limit(isLimited: boolean) {
    const stop = () => models.set(part.id, undefined);
    if (isLimited) models.set(part.id, part.id === 'buildings' ? [] : {});
    else if (total(part.id) > 0) undoably(models, `${part.title} are no longer counted.`, stop);
    else stop();
  }

  async function addBuilding(kind: string) {
    const { size, rooms } = valueAt(kinds, [kind, 'models', '0']) as Table;
    models.set(part.id, [...buildings, { kind, size, rooms }]);
    await tick();
    list?.lastElementChild?.querySelector('input')?.focus();
  }

  function removeBuilding(at: number, name: string) {
    const rest = buildings.toSpliced(at, 1);
    list?.focus({ preventScroll: true });
    undoably(models, `Removed ${name}.`, () => models.set(part.id, rest[0] ? rest : undefined));
  }
</script>

<Shelf label="Kinds of model" {items} current={part.id} />
{#key part}
  <Faults faults={strays.map(withLine)} />
  <Tick
    label="Use only the {part.title.toLowerCase()} that we own"
    hint={section === undefined ? part.uncounted : part.counted}
    bind:checked={() => section !== undefined, limit}
  />

  {#if part.id === 'buildings'}
    <div class="stack" role="group" aria-label="Your buildings" tabindex="-1" bind:this={list}>
      {#each buildings.keys() as at (at)}
        <Building
          {at}
          {kinds}
          faults={faults.filter(isAt(String(at)))}
          onremove={(name) => removeBuilding(at, name)}
        />
      {/each}
    </div>
    <Section title="Add a building">
      <div class="kinds">
        {#each Object.keys(kinds) as kind (kind)}
          {const name = $derived(rules?.name([part.id, kind]))}
          <Button icon={Plus} aria-label="Add: {name}" onclick={() => addBuilding(kind)}>
            {name}
          </Button>
        {/each}
      </div>
    </Section>
  {:else}
    {#if isScenery}<Scenery faultsAt={(key) => faults.filter(isAt(key))} />{/if}
    <Section title="How many you have">
      <div class="lines">
        {#each lines as { key, label } (key)}
          {const isOpen = $derived(section === undefined || isScenery || key in GUNS)}
          <NumberLine
            {label}
            min={0}
            usual={isOpen ? 'any' : 0}
            faults={faults.filter(isAt(key)).map((fault) => inOurTerms(fault))}
            value={models.get([part.id, key]) as number | undefined}
            onchange={(count) => models.set([part.id, key], count)}
          />
        {/each}
      </div>
    </Section>
  {/if}
  {#if shortfalls.length > 0}
    <Section title="For the sample game">
      <Faults tone="warning" faults={shortfalls.map((fault) => inOurTerms(fault, nameFor))} />
    </Section>
  {/if}
{/key}

<Files files={[models]}>One file lists all your models, and the command line reads it too.</Files>

<style>
  .lines > :global(*) {
    padding-block: var(--space-1);
    border-bottom: 1px dotted var(--hairline);
  }

  .kinds {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .kinds > :global(button) {
    justify-content: start;
    padding-inline: var(--space-3);
  }

  [role='group']:empty {
    margin-top: calc(-1 * var(--space-5));
  }
</style>
