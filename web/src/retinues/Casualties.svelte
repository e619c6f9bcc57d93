<!-- Every man, to be tapped if he fell, and the recruits who take the places of the dead. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { counted } from '../club/words';
  import type { RetinueView } from '../engine/types';
  import { Button, Section, notify } from '../ui';
  import { groupsOf, type Builder } from './builder.svelte';
  import { POSTS } from './wording';

  let { builder, view }: { builder: Builder; view: RetinueView } = $props();

  const groups = $derived(groupsOf(view));
  const heirs = $derived(
    view.officers.filter(
      ({ role, name, 'is-chosen': isChosen }) =>
        name && !isChosen && groups.some((group) => group.role === role),
    ),
  );

  const mark = (group: number, man: number) =>
    builder.edit((now) => {
      const dead = !groupsOf(now).find((it) => it.index === group)?.men[man]?.dead;
      return [{ group: { group, change: { dead: { man, dead } } } }];
    });

  async function recruit() {
    const { lost } = view;
    await builder.edit(['recruit']);
    if (lost > 0 && view.lost === 0) notify({ text: `Took on ${counted(lost, 'recruit')}.` });
  }
</script>

<p>
  {#if groups.length > 0}
    Tap each man who died. The roster is then printed as the retinue stands.
  {:else}
    There is nobody to lose yet.
  {/if}
</p>
{#each view.shares.filter((share) => share.count > 0) as share (share.troop)}
  <Section title={share.name}>
    <div class="men">
      {#each share.groups as { index, men, each, role, line }, place (index)}
        {#if line !== share.groups[place - 1]?.line}<p class="hint">{line}</p>{/if}
        {#each men as { name, dead }, at (at)}
          <button aria-pressed={dead} onclick={() => mark(index, at)}>
            <span>
              <span class="name">{name ?? `${each} ${at + 1}`}</span>
              {#if role}<span class="hint">{POSTS[role]}</span>{/if}
            </span>
            {#if dead}<Skull size={18} aria-hidden="true" />{/if}
          </button>
        {/each}
      {/each}
    </div>
  </Section>
{/each}
{#if groups.length > 0}
  <Section title="Recruits">
    {#each heirs as { role, name } (role)}
      <p><b>{name}</b> is now the {POSTS[role].toLowerCase()}†.</p>
    {/each}
    <p class="hint">
      Each recruit takes a dead man’s place and gear, so the retinue stays legal. The living keep
      their names.
    </p>
    <div>
      <Button kind="primary" icon={UserPlus} aria-disabled={view.lost === 0} onclick={recruit}>
        Recruit back to strength
      </Button>
    </div>
  </Section>
{/if}

<style>
  .men {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: var(--space-2);
  }

  .men > p {
    grid-column: 1 / -1;
  }

  button {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-s);
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }

  button .hint {
    display: block;
    font-style: italic;
  }

  [aria-pressed='true'] {
    border-color: var(--bad);
    background: var(--bad-wash);
    color: var(--bad);
  }

  [aria-pressed='true'] .name {
    text-decoration: line-through;
  }
</style>
