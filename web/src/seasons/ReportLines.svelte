<!-- A report of the engine's, whose indented lines are details. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<div class="stack">
  {#each text.split('\n').filter(Boolean) as line, at (at)}
    <p class={{ detail: line.startsWith(' ') }}>{line}</p>
  {/each}
</div>

<style>
  div {
    gap: var(--space-2);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  p:first-child {
    font-weight: 700;
  }

  .detail {
    padding-left: var(--space-3);
    border-left: 2px solid var(--hairline);
    font-size: var(--text-s);
  }
</style>
