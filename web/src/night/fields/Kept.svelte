<!-- A key that names a season: one that is kept in this browser, or a file. -->
<script lang="ts">
  import type { Night } from '../../store/night.svelte';
  import { seasons } from '../../store/seasons.svelte';
  import { Select, href, notify } from '../../ui';
  import Attached from './Attached.svelte';
  import { theForm } from './form.svelte';
  import type { Key } from './keys';

  interface Props {
    night: Night;
    key: Key;
    /** The keys that mean nothing without it. */
    dependants?: Key[];
    /** The keys that cannot stand beside it. */
    rivals?: Key[];
  }

  let { night, key, dependants, rivals = [] }: Props = $props();

  const form = theForm();
  const [game, kind] = $derived(key.split('.'));
  const path = $derived(form.get<string>(key));
  const season = $derived(path && night.seasonAt(path));
  const offered = $derived(seasons.all.filter((it) => it.game === game));

  function dropRivals() {
    if (!form.has(...rivals)) return;
    const before = rivals.map((it) => [it, $state.snapshot(form.get(it))] as const);
    form.clear(...rivals);
    const undo = () => [...before, [key] as const].forEach(([it, value]) => form.set(it, value));
    const text = `The ${kind} takes the place of this night’s own draw.`;
    notify({ text, action: { label: 'Undo', run: undo } });
  }

  function takeIn(id: string | undefined) {
    const chosen = seasons.get(id ?? '');
    if (!chosen) return;
    night.takeIn(key, chosen);
    dropRivals();
  }
</script>

<Attached {key} prompt="Add a {kind}’s file" {dependants} onattach={dropRivals} />
{#if season}
  <p class="hint">
    This is <a href={href(['season', season.id])}>{season.title}</a>, as it stands whenever you
    print.
  </p>
{:else if !path && offered.length > 0}
  <Select
    label="Or take in one of yours"
    options={[
      { value: undefined, label: `Choose a ${kind}…` },
      ...offered.map(({ id, title }) => ({ value: id, label: title })),
    ]}
    value={undefined}
    onchange={takeIn}
  />
{/if}
