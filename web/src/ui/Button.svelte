<!-- A button, or with `href` a link that looks like one. With `label` it shows its icon alone. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    kind?: 'primary' | 'plain' | 'quiet';
    icon?: Component<{ size?: number; strokeWidth?: number; 'aria-hidden'?: boolean }>;
    label?: string;
    href?: string;
    children?: Snippet;
  }

  let { kind = 'plain', icon: Icon, label, href, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={href ? 'a' : 'button'}
  class={['button', kind, { bare: !children }]}
  type={href ? undefined : 'button'}
  {href}
  aria-label={label}
  title={label}
  {...rest}
>
  {#if Icon}<Icon size={20} strokeWidth={1.75} aria-hidden={true} />{/if}
  {#if children}<span>{@render children()}</span>{/if}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--ink);
    line-height: 1.1;
    text-decoration: none;
    transition: background-color 0.12s;
  }

  .bare {
    flex: none;
    padding: 0;
  }

  .primary {
    border-color: transparent;
    background: var(--red);
    color: var(--on-red);
    font-weight: 700;
  }

  .quiet {
    border-color: transparent;
    background: none;
    color: var(--accent);
  }

  .quiet:not(.bare) {
    padding-inline: var(--space-2);
  }

  @media (hover: hover) {
    .button:hover {
      background: var(--wash);
    }

    .primary:hover {
      background: var(--red-hover);
    }
  }

  .button:disabled,
  .button[aria-disabled='true'] {
    opacity: 0.4;
    pointer-events: none;
  }
</style>
