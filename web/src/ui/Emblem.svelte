<!-- A game's drawing, on a ground that stays light in the dark. -->
<script lang="ts">
  import { emblemOf } from './emblems';

  let { game, size = '3.25rem' }: { game: string; size?: string } = $props();
</script>

<span style:--size={size}><img src={emblemOf(game)} alt="" /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: var(--medallion);
    box-shadow: 0 0 0 1px var(--hairline);
  }

  img {
    width: calc(var(--size) * 0.76);
    height: calc(var(--size) * 0.76);
    object-fit: contain;
  }
</style>
