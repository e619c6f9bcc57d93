<!-- One troop type: its gauge, its breaches and its groups. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { RetinueShare, RetinueView } from '../engine/types';
  import { counted } from '../club/words';
  import { Button } from '../ui';
  import Breaches from './Breaches.svelte';
  import type { Builder } from './builder.svelte';
  import Gauge from './Gauge.svelte';
  import GroupCard from './GroupCard.svelte';
  import Stepper from './Stepper.svelte';

  let { builder, view, share }: { builder: Builder; view: RetinueView; share: RetinueShare } =
    $props();

  const id = $props.id();
  const { troop, name, count, least, most, guns, groups } = $derived(share);
  const [pieces = 0, mostPieces = 0] = $derived(guns ?? []);
  const own = $derived(view.breaches.filter((it) => it.troop === troop));
  const lack = $derived(own.find((it) => it['is-lack'])?.fixes[0]);
  const broken = $derived(own.filter((it) => it.group === null && !it['is-lack']));

  const stepGuns = (by: number) =>
    builder.edit(({ shares }) => {
      const [now = 0] = shares.find((it) => it.guns)?.guns ?? [];
      return [{ guns: Math.max(0, now + by) }];
    });
</script>

<section class="stack" aria-labelledby={id} tabindex="-1">
  <div class="head">
    <h3 {id}>{guns ? 'Guns' : name}</h3>
    <p>
      <b>{guns ? pieces : count}</b>
      <span class="hint">
        {#if guns}of up to {mostPieces}{:else}of {least === most ? least : `${least}–${most}`}{/if}
      </span>
    </p>
  </div>
  {#if guns}
    <div class="head guns">
      <p class="hint">
        {counted(pieces, 'gun')}. {name} are extra to the size.
      </p>
      <Stepper of="guns" canLess={pieces > 0} canMore={pieces < mostPieces} onstep={stepGuns} />
    </div>
  {:else}
    <Gauge label={name} {count} {least} {most} of={view.figures} />
  {/if}
  {#if groups.length > 0}
    <ul class="plain-list stack">
      {#each groups as group, at (at)}
        <GroupCard
          {builder}
          {group}
          shared={broken}
          breaches={own.filter((it) => it.group === group.index)}
        />
      {/each}
    </ul>
  {/if}
  <!-- Under the buttons that cause them, so that none moves from under a thumb. -->
  {#if !groups.some((it) => it.index === builder.open)}<Breaches {builder} breaches={broken} />{/if}
  {#if !guns && most > 0}
    <div class="row">
      {#if lack}<Button icon={Plus} onclick={() => builder.edit(lack.edits)}>
          {lack.label}
        </Button>{/if}
      {#if !lack || groups.length > 0}
        <Button
          kind="quiet"
          icon={Plus}
          onclick={() => builder.edit([{ add: troop }], { opens: true })}
        >
          {groups.length > 0 ? 'Another group of' : 'Add'}
          {name.toLowerCase()}
        </Button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section,
  ul {
    gap: var(--space-2);
  }

  .head {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    justify-content: space-between;
  }

  .guns {
    align-items: center;
  }

  h3,
  b {
    font-size: var(--text-l);
    line-height: 1;
  }
</style>
