<!-- Where work is kept, how safe it is there, and the backup. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { offline } from '../offline/offline.svelte';
  import { save } from '../preview/exports.svelte';
  import { backup } from '../store/backup';
  import { persistence } from '../store/persistence.svelte';
  import { store } from '../store/store.svelte';
  import { Button, Section } from '../ui';
  import OpenButton from './OpenButton.svelte';

  let wasRefused = $state(false);

  const isSafe = $derived(persistence.isPersisted && !store.fault);
  const Shield = $derived(isSafe ? ShieldCheck : ShieldAlert);

  $effect(() => void persistence.refresh());
</script>

<div class="stack keeping">
  <Section title="Where your work is kept">
    <p>
      Your nights, seasons and club are saved <b>in this browser, on this device</b>, as you type.
      Nothing is sent anywhere. Clearing the browser’s site data erases them.
      {#if offline.isOneFile}Some browsers also lose them if this file is moved or renamed.{/if}
    </p>
    <div class={['promise', { safe: isSafe }]}>
      <Shield size={26} strokeWidth={1.6} aria-hidden="true" />
      <div class="stack">
        <p role="status">
          {#if store.fault}
            <b>Not all of your work is saved.</b> Download a backup now.
          {:else if isSafe}
            <b>The browser has promised to keep it</b> until you clear it yourself.
          {:else if wasRefused}
            <b>The browser said no.</b> Most agree once playaid is installed or bookmarked. Until then,
            keep a backup.
          {:else}
            <b>The browser has not promised to keep it.</b> It may clear it when short of room, and Safari
            does after a week without a visit.
          {/if}
        </p>
        {#if !isSafe && !store.fault}
          <div class="row">
            <Button onclick={async () => (wasRefused = !(await persistence.ask()))}>
              Ask it to keep it
            </Button>
            {#if offline.canInstall}
              <Button onclick={() => offline.install()}>Install playaid</Button>
            {/if}
          </div>
        {/if}
      </div>
    </div>
  </Section>

  <Section title="Backup">
    <p>
      One file holds every night and season, and all of the club, to keep or to take to another
      device.
    </p>
    <div class="stack buttons">
      <Button icon={Download} onclick={() => save(backup())}>Download a backup</Button>
      <OpenButton text="Restore a backup" />
    </div>
    <p class="hint">
      Restoring adds its nights and seasons to yours, and its models and rules replace the club’s.
      You can undo it.
    </p>
  </Section>
</div>

<style>
  .keeping {
    gap: var(--space-6);
  }

  .promise {
    display: flex;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--warn-wash);
    color: var(--warn);
    font-size: var(--text-s);
  }

  .safe {
    background: color-mix(in srgb, var(--good) 12%, var(--ground));
    color: var(--good);
  }

  .promise .stack {
    gap: var(--space-2);
    color: var(--ink);
  }

  .buttons {
    gap: var(--space-2);
  }
</style>
