<!-- Fields, and the button that hands them to the engine. A refusal is shown above the button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { faultsOf } from '../engine/refusal';
  import { inOurTerms } from '../preview/wording';
  import { Button, Faults, type Problem } from '../ui';

  interface Props {
    /** The button's words. */
    verb: string;
    run: () => Promise<unknown>;
    ondone?: () => void;
    kind?: 'primary' | 'plain';
    disabled?: boolean;
    /** For a list of names, where Enter leads to the next and must not hand it in half typed. */
    holdsEnter?: boolean;
    children?: Snippet;
  }

  let {
    verb,
    run,
    ondone,
    kind = 'primary',
    disabled = false,
    holdsEnter = false,
    children,
  }: Props = $props();

  let faults = $state.raw<Problem[]>([]);
  let isBusy = $state(false);

  async function submit(event: Event) {
    event.preventDefault();
    if (isBusy || disabled) return;
    // What it leads to may take this form off the screen, and its props with it.
    const finish = ondone;
    [faults, isBusy] = [[], true];
    try {
      await run();
      finish?.();
    } catch (error) {
      faults = faultsOf(error).map((fault) => inOurTerms(fault));
    } finally {
      isBusy = false;
    }
  }

  function holdEnter(form: HTMLElement) {
    return on(form, 'keydown', (event) => {
      if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
    });
  }
</script>

<form
  class="stack"
  novalidate
  onsubmit={submit}
  oninput={() => (faults = [])}
  {@attach holdsEnter && holdEnter}
>
  {@render children?.()}
  <Faults {faults} />
  <Button {kind} type="submit" {disabled} aria-busy={isBusy}>{verb}</Button>
</form>

<style>
  form > :global([aria-busy='true']) {
    cursor: progress;
  }
</style>
