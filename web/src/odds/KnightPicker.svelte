<script lang="ts">
  import { capital } from '../club/words';
  import { Group, Picks } from '../ui';
  import type { Entry, Knight } from './odds';
  import Wording from './Wording.svelte';

  interface Props {
    side: 'red' | 'blue';
    knight: Knight;
    orders: Entry[];
    advantages: Entry[];
    onchange: (knight: Knight) => void;
  }

  let { side, knight, orders, advantages, onchange }: Props = $props();

  const id = $props.id();
  const order = $derived(orders.find((it) => it.id === knight.order));
</script>

<section class={['card stack', side]} aria-labelledby={id}>
  <h2 {id}>{capital(side)} knight</h2>
  <Group label="His Order" hideLabel>
    <div class="orders">
      {#each orders as { id: order, short, picture } (order)}
        <label>
          <input
            class="overlaid"
            type="radio"
            name={id}
            checked={order === knight.order}
            onchange={() => onchange({ ...knight, order })}
          />
          <span><img src={picture} alt="" />{short}</span>
        </label>
      {/each}
    </div>
  </Group>
  <p class="hint"><Wording text={order?.effect} /></p>
  <Picks
    label="Advantages won"
    options={advantages.map(({ id, name }) => ({ value: id, label: name }))}
    value={knight.advantages}
    onchange={(advantages) => onchange({ ...knight, advantages })}
  />
</section>

<style>
  section {
    --accent: var(--side);
    --accent-wash: color-mix(in srgb, var(--fill) 14%, var(--raised));

    gap: var(--space-2);
    padding: var(--space-3);
    border-top: 5px solid var(--fill);
    font-size: var(--text-s);
  }

  h2 {
    color: var(--side);
    font-size: var(--text-l);
  }

  .orders {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1);
  }

  label {
    position: relative;
    display: grid;
  }

  span {
    display: grid;
    gap: var(--space-1);
    align-content: start;
    justify-items: center;
    padding: var(--space-2) 0;
    border: 2px solid transparent;
    border-radius: var(--radius);
    font-size: 0.9375rem;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }

  img {
    width: 3.75rem;
    height: 3.75rem;
    padding: 0.4rem;
    border-radius: 50%;
    background: var(--medallion);
  }

  input:hover + span {
    background: var(--wash);
  }

  input:checked + span {
    border-color: var(--side);
    background: var(--accent-wash);
    color: var(--side);
  }

  :focus-visible + span {
    outline: 3px solid var(--focus);
  }

  .hint {
    min-height: 3.75em;
    color: var(--ink);
  }

  @media (forced-colors: active) {
    input:not(:checked) + span {
      border-color: Canvas;
    }
  }
</style>
