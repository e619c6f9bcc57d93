<!-- A card's words, in which *stars* make bold. -->
<script lang="ts">
  let { text = '' }: { text: string | undefined } = $props();
</script>

{#each text.split('*') as run, at (at)}{#if at % 2}<b>{run}</b>{:else}{run}{/if}{/each}
