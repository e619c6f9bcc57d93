<!-- Figures that are alike: a line that opens into all their choices. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { RetinueBreach, RetinueGroup } from '../engine/types';
  import Breaches from './Breaches.svelte';
  import { groupsOf, type Builder } from './builder.svelte';
  import GroupForm from './GroupForm.svelte';
  import Stepper from './Stepper.svelte';
  import { POSTS } from './wording';

  interface Props {
    builder: Builder;
    group: RetinueGroup;
    breaches: RetinueBreach[];
    /** Those of its whole troop, which it shows while it is open. */
    shared: RetinueBreach[];
  }

  let { builder, group, breaches, shared }: Props = $props();

  const { index, men, role } = $derived(group);
  const isOpen = $derived(builder.open === index);
  const lone = $derived(men.length === 1 ? men[0]?.name : undefined);
  const dead = $derived(men.filter((man) => man.dead).length);

  function step(by: number) {
    const at = index;
    return builder.edit((view) => {
      const now = groupsOf(view).find((it) => it.index === at)?.men.length ?? 0;
      return now + by > 0 ? [{ group: { group: at, change: { count: now + by } } }] : [];
    });
  }
</script>

<li class={{ officer: role, breached: breaches.length > 0 }} tabindex="-1">
  <div class="head">
    <button aria-expanded={isOpen} onclick={() => (builder.open = isOpen ? undefined : index)}>
      <ChevronRight size={18} aria-hidden="true" />
      <span>
        {#if role}<span class="kicker">{POSTS[role]}</span>{/if}
        <b>{role ? (lone ?? group.title) : group.title}</b>
        {#if !role && (group.name ?? lone)}<i>{group.name ?? lone}</i>{/if}
        {#if dead > 0}<i>({men.length > 1 ? `${dead} dead` : 'dead'})</i>{/if}
        <span class="hint">{group.line}</span>
      </span>
    </button>
    {#if !role}<Stepper of={group.title} canLess={men.length > 1} onstep={step} />{/if}
  </div>
  {#if isOpen}
    <GroupForm {builder} {group} breaches={[...breaches, ...shared]} />
  {:else}
    <Breaches {builder} {breaches} />
  {/if}
</li>

<style>
  li {
    border: 1px solid var(--hairline);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .officer {
    border-left: 3px solid var(--gold);
  }

  .breached {
    border-color: var(--bad);
  }

  .head {
    display: flex;
    align-items: center;
    padding-right: var(--space-2);
  }

  button {
    display: flex;
    flex: 1;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
    min-height: var(--target);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-1);
    border: 0;
    background: none;
    line-height: 1.2;
    text-align: left;
    overflow-wrap: anywhere;
  }

  button > :global(svg) {
    color: var(--accent);
  }

  [aria-expanded='true'] > :global(svg) {
    rotate: 90deg;
  }

  .kicker,
  .hint {
    display: block;
  }
</style>
