<!-- A season's pages, beside the choices of what to print and how. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { Preview } from '../engine/preview.svelte';
  import type { Command } from '../engine/types';
  import { valueAt } from '../engine/values';
  import { Form } from '../night/fields/form.svelte';
  import Pieces from '../night/fields/Pieces.svelte';
  import Printing from '../night/fields/Printing.svelte';
  import Workbench from '../preview/Workbench.svelte';
  import { Button, Faults, Masthead, Section, href } from '../ui';
  import type { Keeper } from './keeper.svelte';

  let { keeper, command, children }: { keeper: Keeper; command: Command; children?: Snippet } =
    $props();

  const season = untrack(() => keeper.season);
  const preview = new Preview();
  const form = new Form(
    {
      get: (key) => valueAt(season.stored.printing, key),
      set: (key, value) => season.print(key, value),
      attach: (path, content) => season.attach(path, content),
      detach: (path) => season.attach(path, undefined),
      get files() {
        return season.files;
      },
    },
    preview,
  );

  $effect(() => keeper.follow());
  $effect(() => preview.show(keeper.printing(command)));
  onDestroy(() => preview.close());
</script>

{#snippet back()}
  <Button kind="quiet" icon={ArrowLeft} href={href(['season', season.id])}>
    Back to the table
  </Button>
{/snippet}

<Workbench {preview} tools={back}>
  <Masthead title={season.title} kicker="On paper" />
  <Faults faults={form.faultsAt()} />
  <Faults tone="warning" faults={form.remarksAt()} />
  {@render children?.()}
  <Section title="Paper pieces"><Pieces offered={['figures']} /></Section>
  <Printing paper={preview.summary?.paper} />
</Workbench>
