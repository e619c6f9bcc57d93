<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { Button } from '../ui';

  interface Props {
    /** What is counted. */
    of: string;
    canLess?: boolean;
    canMore?: boolean;
    onstep: (by: number) => unknown;
  }

  let { of, canLess = true, canMore = true, onstep }: Props = $props();
</script>

<div>
  <Button
    icon={Minus}
    label="One fewer: {of}"
    aria-disabled={!canLess}
    onclick={() => canLess && onstep(-1)}
  />
  <Button
    icon={Plus}
    label="One more: {of}"
    aria-disabled={!canMore}
    onclick={() => canMore && onstep(1)}
  />
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: var(--space-1);
  }
</style>
