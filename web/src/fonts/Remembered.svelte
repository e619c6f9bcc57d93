<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { fonts } from '../store/fonts.svelte';
  import { Button, Group, notify } from '../ui';
  import FontButton from './FontButton.svelte';

  function forget(name: string) {
    const action = { label: 'Undo', run: fonts.set(name) };
    notify({ text: `Forgot the font ${name}.`, topic: 'font', action });
  }
</script>

<Group
  label="Remembered in this browser"
  hint="For emoji, and for names in a script other than Latin, Greek, Cyrillic, Hebrew or Arabic."
>
  {#each fonts.all as { name } (name)}
    <div class="tag">
      <span>{name}</span>
      <Button kind="quiet" icon={X} label="Forget {name}" onclick={() => forget(name)} />
    </div>
  {/each}
  <FontButton />
</Group>
