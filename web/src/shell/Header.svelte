<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import Button from '../ui/Button.svelte';
  import { href } from '../ui/router.svelte';
  import { tabs } from './screens';
  import { theme } from './theme.svelte';

  let { tab }: { tab: string | undefined } = $props();
</script>

<header class="on-red">
  <a class="name" href={href([])} aria-label="playaid, home">
    <svg viewBox="0 0 24 28" aria-hidden="true">
      <path d="M1 1h22v12c0 7-5 11.5-11 14C6 24.5 1 20 1 13z" />
      <circle cx="7" cy="7" r="2.2" />
      <circle cx="17" cy="7" r="2.2" />
      <circle cx="12" cy="12.5" r="2.2" />
      <circle cx="7.6" cy="17.5" r="2.2" />
      <circle cx="16.4" cy="17.5" r="2.2" />
    </svg>
    <span>playaid</span>
  </a>
  <nav aria-label="Main">
    {#each tabs as { screen, label } (screen)}
      <a href={href([screen])} aria-current={screen === tab ? 'page' : undefined}>{label}</a>
    {/each}
  </nav>
  <Button
    kind="quiet"
    icon={theme.isDark ? Sun : Moon}
    label={theme.isDark ? 'Use the light theme' : 'Use the dark theme'}
    onclick={() => theme.toggle()}
  />
</header>

<style>
  header {
    display: flex;
    gap: clamp(0px, 1vw - 4px, 0.5rem);
    align-items: center;
    height: var(--bar-height);
    padding-inline: clamp(0.75rem, 2vw, 1.5rem) clamp(0px, 1vw, 0.75rem);
  }

  a {
    display: flex;
    align-items: center;
    min-height: var(--target);
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }

  .name {
    flex: none;
    gap: var(--space-2);
    min-width: var(--target);
    margin-right: auto;
    font-size: clamp(1.375rem, 1.1rem + 1vw, 1.625rem);
    font-weight: 700;
  }

  /* The shield stands alone, to leave the tabs their room. */
  @media (width < 26.5rem) {
    .name {
      font-size: 1.75rem;
    }

    .name span {
      display: none;
    }
  }

  svg {
    width: 0.95em;
    fill: var(--banner);
  }

  path {
    fill: var(--gold);
  }

  nav {
    display: flex;
    overflow-x: auto;
  }

  nav a {
    flex: none;
    padding-inline: clamp(0.45rem, 1.6vw, 1rem);
    text-underline-offset: 0.45em;
    text-decoration-thickness: 2px;
  }

  nav a:hover,
  nav a[aria-current] {
    text-decoration-line: underline;
    text-decoration-color: var(--gold);
  }
</style>
