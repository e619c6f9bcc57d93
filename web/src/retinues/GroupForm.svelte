<!-- One group's armour, morale, kit and names, and the ways to part it or be rid of it. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Flag from '@lucide/svelte/icons/flag';
  import Merge from '@lucide/svelte/icons/merge';
  import Split from '@lucide/svelte/icons/split';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { GroupChange, RetinueBreach, RetinueGroup, RetinueRole } from '../engine/types';
  import { Button, Fold, Group, NumberField } from '../ui';
  import Chip from '../ui/Chip.svelte';
  import Breaches from './Breaches.svelte';
  import type { Builder } from './builder.svelte';
  import NameBox from './NameBox.svelte';
  import { POSTS } from './wording';

  interface Props {
    builder: Builder;
    group: RetinueGroup;
    breaches: RetinueBreach[];
  }

  let { builder, group, breaches }: Props = $props();

  const ICONS = { leader: Crown, 'standard-bearer': Flag };

  const id = $props.id();
  const { men } = $derived(group);
  const change = (change: GroupChange) => builder.change(group.index, change);

  /** The form may go or move, so the focus is left with its troop. */
  function regroup(change: GroupChange, { currentTarget }: Event) {
    (currentTarget as Element).closest('section')?.focus({ preventScroll: true });
    const { index } = group;
    if (change === 'remove' || change === 'join') builder.open = undefined;
    return builder.change(index, change, { opens: true });
  }

  function appoint(man: number, post: RetinueRole, event: Event) {
    const role = men.length === 1 && group.role === post ? null : post;
    const appointing = { appoint: { man, role } };
    return men.length === 1 ? change(appointing) : regroup(appointing, event);
  }

  function recount(count: number | undefined) {
    if (count && Number.isInteger(count) && count > 0) void change({ count });
  }

  let counted = $derived<number | undefined>(men.length);
  let parted = $derived<number | undefined>(Math.floor(men.length / 2));
</script>

{#snippet names()}
  {#each men as man, at (at)}
    {const who = $derived(man.name ?? `${group.each} ${at + 1}`)}
    <div class="man">
      <NameBox
        label="Name of {men.length > 1 ? `man ${at + 1}` : 'the man'}"
        hideLabel
        name={man.name}
        onname={(name) => change({ christen: { man: at, name } })}
      />
      {#each group.posts as post (post)}
        <Button
          kind={group.role === post ? 'primary' : 'quiet'}
          icon={ICONS[post]}
          label="{POSTS[post]}: {who}"
          aria-pressed={group.role === post}
          onclick={(event) => appoint(at, post, event)}
        />
      {/each}
    </div>
  {/each}
  <p class="hint">
    Clear a name to roll another.
    {#if group.posts.length > 0}The crown makes him leader, and the flag standard-bearer.{/if}
  </p>
{/snippet}

<div class="stack form">
  {#each group.choices as choices (choices.label)}
    <Group label={choices.label} hint={choices.hint ?? undefined}>
      <div class="row">
        {#each choices.picks as pick (pick.label)}
          <Chip
            type={choices['is-many'] ? 'checkbox' : 'radio'}
            name="{id}-{choices.label}"
            label={pick.label}
            checked={pick['is-picked']}
            onchange={() => change(pick.change)}
          />
        {/each}
      </div>
    </Group>
  {/each}
  <Breaches {builder} {breaches} />
  <dl>
    {#each group.numbers as [name, number] (name)}
      <div>
        <dt class="hint">{name}</dt>
        <dd>{number}</dd>
      </div>
    {/each}
  </dl>
  {#if men.length === 1}
    <div class="stack names">{@render names()}</div>
  {:else}
    <div>
      <Fold title="Names" note="and who leads">
        <NameBox
          label="The group is called"
          placeholder="nothing special"
          name={group.name}
          onname={(name) => change({ name })}
        />
        <div class="stack names">{@render names()}</div>
      </Fold>
      <Fold title="Split or resize">
        <div class="pairing">
          <NumberField label="Men to split off" min={1} max={men.length - 1} bind:value={parted} />
          <Button
            icon={Split}
            onclick={(event) => regroup({ split: Math.max(0, Math.floor(parted ?? 0)) }, event)}
          >
            Split
          </Button>
        </div>
        <div class="pairing">
          <NumberField label="Men in this group" min={1} bind:value={counted} />
          <Button onclick={() => recount(counted)}>Resize</Button>
        </div>
      </Fold>
    </div>
  {/if}
  <div class="row">
    {#if group['can-join']}
      <Button kind="quiet" icon={Merge} onclick={(event) => regroup('join', event)}>
        Join their like
      </Button>
    {/if}
    <Button kind="quiet" icon={Trash} onclick={(event) => regroup('remove', event)}>
      Dismiss {men.length > 1 ? 'them' : 'him'}
    </Button>
  </div>
</div>

<style>
  .form {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-3) var(--space-1);
    border-top: 1px solid var(--hairline);
  }

  dl {
    display: flex;
    justify-content: space-around;
    padding: var(--space-1);
    background: var(--wash);
    text-align: center;
  }

  dd {
    font-size: var(--text-l);
    font-weight: 700;
  }

  .names {
    gap: var(--space-1);
  }

  .man {
    display: flex;
    gap: 2px;
  }

  .man > :global(:first-child) {
    flex: 1;
    min-width: 0;
  }

  .pairing {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.5rem;
    gap: var(--space-2);
    align-items: end;
  }
</style>
