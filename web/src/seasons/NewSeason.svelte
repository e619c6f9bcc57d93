<!-- The form that starts a season, and then opens it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Season } from '../store/season.svelte';
  import { Masthead, go, href } from '../ui';
  import Emblem from '../ui/Emblem.svelte';
  import type { SeasonKind } from './kinds';
  import Submit from './Submit.svelte';

  interface Props {
    kind: SeasonKind;
    game: string;
    kicker: string;
    form: { clear(): void };
    start: () => Promise<Season>;
    disabled: boolean;
    children: Snippet;
  }

  let { kind, game, kicker, form, start, disabled, children }: Props = $props();

  async function run() {
    const { id } = await start();
    form.clear();
    go(href(['season', id]), { replace: true });
  }
</script>

<div class="page stack">
  <Masthead {kicker} title="A new {kind}"><Emblem {game} size="4rem" /></Masthead>
  <Submit verb="Start the {kind}" {run} {disabled} holdsEnter>{@render children()}</Submit>
</div>

<style>
  .page {
    max-width: 42rem;
    padding-block: clamp(1rem, 3vw, 2.5rem) var(--space-6);
  }
</style>
