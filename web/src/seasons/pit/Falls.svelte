<!-- Each fighter in the fight. One tap on a foe fells him and gives that foe the credit. -->
<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import type { PitChoices } from '../../engine/types';
  import { Select } from '../../ui';
  import Shield from '../Shield.svelte';
  import type { Telling } from './telling.svelte';

  let { telling, choices }: { telling: Telling; choices: PitChoices } = $props();

  /** With more foes than this, they are in a list that drops down. */
  const MOST_BUTTONS = 9;
  const [STANDING, NOBODY] = ['standing', 'nobody'];

  const id = $props.id();
  const byId = $derived(new Map(choices.fighters.map((it) => [it.id, it])));
  const entrants = (ids: string[]) => ids.flatMap((it) => byId.get(it) ?? []);

  /** His first name, if no other of `foes` has it. */
  function called(name: string, foes: { name: string }[]): string {
    const first = (of: string) => of.split(' ')[0] ?? of;
    return foes.filter((foe) => first(foe.name) === first(name)).length > 1 ? name : first(name);
  }

  /** `to` is a foe's id, or one of the two words. */
  function fell(fighter: string, to: string) {
    const isSlain = telling.fight.fortunes[fighter]?.fall?.isSlain ?? false;
    const by = to === NOBODY ? undefined : to;
    telling.befall(fighter, { fall: to === STANDING ? undefined : { by, isSlain } });
  }
</script>

<div class="falls">
  {#each entrants(telling.fight.sides.flat()) as fighter (fighter.id)}
    {const fall = $derived(telling.fight.fortunes[fighter.id]?.fall)}
    {const now = $derived(fall ? (fall.by ?? NOBODY) : STANDING)}
    {const foes = $derived(entrants(fighter.foes))}
    {const isSafe = $derived(!fall && !fighter.may_fall)}
    <div class={['fighter', { fell: fall }]} role="group" aria-labelledby="{id}-{fighter.id}">
      <div class="head">
        <Shield of={fighter.school} />
        <p>
          <b id="{id}-{fighter.id}">{fighter.name}</b>
          <span class="hint">
            {fall
              ? fall.isSlain
                ? 'was slain by'
                : 'was taken down by'
              : isSafe
                ? 'is left standing'
                : 'stands, unless felled by'}
          </span>
        </p>
        {#if fall}
          <button
            type="button"
            class="slain"
            aria-pressed={fall.isSlain}
            onclick={() =>
              fall && telling.befall(fighter.id, { fall: { ...fall, isSlain: !fall.isSlain } })}
          >
            <Skull size={18} aria-hidden="true" /> Slain
          </button>
        {/if}
      </div>
      {#if foes.length > MOST_BUTTONS}
        <Select
          label="Who felled {fighter.name}"
          hideLabel
          options={[
            { value: STANDING, label: 'He stands' },
            ...(isSafe
              ? []
              : [
                  ...foes.map((foe) => ({ value: foe.id, label: foe.name })),
                  { value: NOBODY, label: 'He fell, to nobody’s credit' },
                ]),
          ]}
          value={now}
          onchange={(to) => fell(fighter.id, to)}
        />
      {:else}
        <div class="foes">
          {#each [...foes, undefined] as foe (foe?.id)}
            {const to = $derived(foe?.id ?? NOBODY)}
            <button
              type="button"
              aria-label={foe && `By ${foe.name}`}
              aria-pressed={now === to}
              disabled={isSafe}
              onclick={() => fell(fighter.id, now === to ? STANDING : to)}
            >
              {#if foe}<Shield of={foe.school} /><span>{called(foe.name, foes)}</span>{:else}<i>
                  No credit
                </i>{/if}
            </button>
          {/each}
        </div>
      {/if}
    </div>
  {/each}
</div>

<style>
  .falls {
    display: grid;
    gap: var(--space-2);
  }

  .fighter {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-1) 6px 6px;
    border: 1px solid var(--hairline);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .fell {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .head {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--target);
  }

  p {
    display: grid;
    flex: 1;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .hint {
    font-style: italic;
    line-height: 1.1;
  }

  .foes {
    --shield: 1rem;

    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  button {
    display: grid;
    place-content: center;
    place-items: center;
    min-height: var(--target);
    padding: 3px 2px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.875rem;
    line-height: 1.05;
  }

  button span {
    max-width: 9rem;
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }

  /* A row holds as many as their longest words allow. */
  .foes button {
    flex: 1 1 min-content;
    min-width: var(--target);
  }

  .slain {
    grid-auto-flow: column;
    gap: var(--space-1);
    padding-inline: var(--space-3);
    font-size: var(--text-s);
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--red);
    color: var(--on-red);
  }

  :disabled {
    cursor: default;
    opacity: 0.4;
  }

  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border-width: 4px;
    }
  }
</style>
