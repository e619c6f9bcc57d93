<!-- What each fighter is. The plan has `orc`, `king`, `orc:king` or `any`, in the players' order. -->
<script lang="ts">
  import { Group, Select, Tick } from '../../ui';
  import { theForm } from '../fields/form.svelte';
  import Keyed from '../fields/Keyed.svelte';
  import { choicesIn, type Rules } from '../tonight';

  let { names, rules, style }: { names: string[]; rules: Rules; style: string } = $props();

  const [ANY, KING] = ['any', 'king'];

  const form = theForm();
  const kinds = $derived([{ value: ANY, label: 'By the dice' }, ...choicesIn(rules.kinds)]);
  const hasKings = $derived((rules.styles?.[style] as { kings?: boolean })?.kings);

  const typed = $derived(form.list('pit.fighters'));
  const picks = $derived(
    Array.from({ length: Math.max(names.length, typed.length) }, (_, at) => typed[at] ?? ANY),
  );

  function pick(at: number, kind: string, isKing: boolean) {
    const next = picks.with(at, isKing ? `${kind}:${KING}` : kind);
    form.set('pit.fighters', next.slice(0, next.findLastIndex((it) => it !== ANY) + 1));
  }
</script>

<Keyed key="pit.fighters">
  {#snippet children(field)}
    <Group {...field} hideLabel>
      {#each picks as entry, at (at)}
        {const name = $derived(names[at] ?? `Fighter ${at + 1}`)}
        {const words = $derived(entry.toLowerCase().replaceAll(' ', '-').split(/[:+]/))}
        {const isKing = $derived(words.some((word) => word.endsWith(KING)))}
        {const kind = $derived(words.find((word) => !word.endsWith(KING)) ?? ANY)}
        <div class="beside" role="group" aria-label={name}>
          <b aria-hidden="true">{name}</b>
          <Select
            label="{name}’s fighter"
            hideLabel
            options={kinds}
            value={kind}
            onchange={(next) => pick(at, next, isKing)}
          />
          {#if hasKings || isKing}
            <Tick label="A Pit King" checked={isKing} onchange={(is) => pick(at, kind, is)} />
          {/if}
        </div>
      {/each}
    </Group>
  {/snippet}
</Keyed>
