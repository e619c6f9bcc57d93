<!-- A whole screen that has one thing to say. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { emblemOf } from './emblems';

  let { title, children }: { title: string; children: Snippet } = $props();

  $effect(() => {
    document.title = `${title} · playaid`;
  });
</script>

<div class="page narrow stack">
  <img src={emblemOf('joust')} alt="" />
  <h1 tabindex="-1">{title}</h1>
  {@render children()}
</div>

<style>
  .page {
    max-width: 36rem;
    justify-items: center;
    padding-top: 12vh;
    text-align: center;
  }

  img {
    width: 10rem;
    height: 10rem;
    padding: 1.25rem;
    border-radius: 50%;
    background: var(--medallion);
  }

  h1 {
    font-size: var(--text-xl);
  }
</style>
