<!-- One of the club's model buildings, with its plan drawn as it is measured. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Fault, Table } from '../engine/types';
  import { valueAt } from '../engine/values';
  import { inOurTerms } from '../preview/wording';
  import { club } from '../store/club.svelte';
  import { Button, Faults, Group, NumberField, Select, TextField } from '../ui';
  import { sizeFrom, sizeText, type Size } from './size';
  import { idOf, nameOf } from './words';

  interface Props {
    at: number;
    kinds: Table;
    faults: Fault[];
    onremove: (name: string) => void;
  }

  let { at, kinds, faults, onremove }: Props = $props();

  const FIELDS = ['kind', 'name', 'size', 'rooms', 'count'];
  const SIDES = [
    ['length', 'Length'],
    ['width', 'Width'],
  ] as const;

  const get = (key: string) => club.models.get(['buildings', String(at), key]);
  const set = (key: string, value: unknown) =>
    club.models.set(['buildings', String(at), key], value);
  const fieldOf = (fault: Fault) => FIELDS.find((it) => it === fault.place?.key.split('.')[2]);
  const faultsAt = (key?: string) =>
    faults
      .filter((fault) => fieldOf(fault) === key)
      .map((fault) => inOurTerms(fault, (path) => /^buildings\.\d+\.(.*)/.exec(path)?.[1]));

  const kind = $derived(idOf(String(get('kind') ?? '')));
  const kindName = $derived(nameOf(kind, valueAt(kinds, [kind])));
  const name = $derived(String(get('name') ?? kindName));
  const size = $derived(sizeFrom(String(get('size') ?? '')));
  const resize = (change: Partial<Size>) => set('size', sizeText({ ...size, ...change }));

  /** The roof, in a box of 60 by 44. */
  const roof = $derived.by(() => {
    const [width = 1, length = 1] = [size.length, size.width]
      .map((side) => Number(side) || 1)
      .sort((a, b) => a - b);
    const scale = Math.min(28 / length, 20 / width);
    const [x, y] = [length * scale, width * scale];
    const ridge = Math.max(0, x - y);
    return {
      eaves: `M${-x} ${-y}H${x}V${y}H${-x}Z`,
      shade: `M${-x} ${y}L${-ridge} 0H${ridge}L${x} ${y}Z`,
      hips: `M${-x} ${-y}L${-ridge} 0M${ridge} 0L${x} ${-y}`,
    };
  });
</script>

<div class="card stack" role="group" aria-label="Building {at + 1}: {name}">
  <div class="head">
    <svg viewBox="-30 -22 60 44" aria-hidden="true">
      <path class="eaves" d={roof.eaves} />
      <path class="shade" d={roof.shade} />
      <path d={roof.hips} />
    </svg>
    <b>{name}</b>
    <Button kind="quiet" icon={Trash} label="Remove {name}" onclick={() => onremove(name)} />
  </div>
  <Faults faults={faultsAt()} />
  <Group label="Footprint" hideLabel faults={faultsAt('size')}>
    <div class="size">
      {#each SIDES as [side, label] (side)}
        <label>
          <span class="label">{label}</span>
          <input
            class="input"
            inputmode="decimal"
            aria-invalid={faultsAt('size').length > 0 || undefined}
            value={size[side]}
            oninput={({ currentTarget: box }) =>
              resize({ [side]: (box.value = box.value.replace(/[^\d.,]/g, '')) })}
          />
        </label>
      {/each}
      <Select
        label="Measured in"
        options={[...new Set(['in', 'cm', 'mm', size.unit])].map((unit) => {
          return { value: unit, label: unit === 'in' ? 'inches' : unit };
        })}
        value={size.unit}
        onchange={(unit) => resize({ unit })}
      />
    </div>
  </Group>
  <div class="pairs">
    {#each [['rooms', 'Rooms'], ['count', 'How many']] as const as [key, label] (key)}
      <NumberField
        {label}
        min={1}
        usual={1}
        faults={faultsAt(key)}
        value={get(key) as number | undefined}
        onchange={(number) => set(key, number)}
      />
    {/each}
    <Select
      label="Kind"
      faults={faultsAt('kind')}
      options={[...new Set([...Object.keys(kinds), kind])].map((id) => {
        return { value: id, label: nameOf(id, valueAt(kinds, [id])) };
      })}
      value={kind}
      onchange={(id) => set('kind', id)}
    />
    <TextField
      label="Name on the map"
      placeholder={kindName}
      faults={faultsAt('name')}
      value={get('name')?.toString()}
      onchange={(text) => set('name', text)}
    />
  </div>
</div>

<style>
  .card {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3) var(--space-3);
  }

  .card :global(.label) {
    font-size: var(--text-s);
    font-weight: 400;
  }

  .head {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  .head b {
    flex: 1;
    font-size: var(--text-l);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  svg {
    width: 60px;
    fill: none;
    stroke: #3d2c17;
    stroke-linejoin: round;
    stroke-width: 1.3;
  }

  .eaves {
    fill: #ecd9a0;
  }

  .shade {
    fill: #cfa473;
  }

  .size,
  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .size {
    grid-template-columns: repeat(2, minmax(0, 1fr)) calc(50% - var(--space-1));
  }

  .size label {
    display: grid;
    gap: var(--space-1);
  }

  .size input {
    padding-inline: 0;
    font-weight: 700;
    text-align: center;
  }
</style>
