<!-- A name, which is passed on when it is finished and not at each letter. -->
<script lang="ts">
  import { Field, type FieldProps } from '../ui';

  interface Props extends FieldProps {
    name: string | null | undefined;
    placeholder?: string;
    onname: (name: string | null) => Promise<void>;
  }

  let { name, placeholder, onname, ...field }: Props = $props();

  async function pass(box: HTMLInputElement) {
    const typed = box.value;
    await onname(typed.trim() || null);
    if (!typed.trim() && box.value === typed) box.value = name ?? '';
  }
</script>

<Field {...field}>
  {#snippet children(ties)}
    <input
      class="input"
      autocomplete="off"
      enterkeyhint="done"
      {placeholder}
      value={name ?? ''}
      onchange={({ currentTarget }) => pass(currentTarget)}
      {...ties}
    />
  {/snippet}
</Field>
