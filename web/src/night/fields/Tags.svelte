<!-- A list that is picked an item at a time. Its order counts, and an item may come twice. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Button, Group, Select, type FieldProps, type Option } from '../../ui';

  interface Props extends FieldProps {
    value: string[];
    options: Option<string>[];
    /** Like "Add an army". */
    prompt: string;
    onchange: (value: string[]) => void;
  }

  let { value, options, prompt, onchange, ...field }: Props = $props();

  const nameOf = (id: string) => options.find((option) => option.value === id)?.label ?? id;

  let next = $state<string>();

  function add() {
    if (next) onchange([...value, next]);
    next = undefined;
  }
</script>

<Group {...field}>
  {#each value as id, at (at)}
    <div class="tag">
      <span>{nameOf(id)}</span>
      <Button
        kind="quiet"
        icon={X}
        label="Remove {nameOf(id)}"
        onclick={() => onchange(value.toSpliced(at, 1))}
      />
    </div>
  {/each}
  <Select
    label={prompt}
    hideLabel
    options={[{ value: undefined, label: `${prompt}…` }, ...options]}
    bind:value={next}
    onchange={add}
  />
</Group>
