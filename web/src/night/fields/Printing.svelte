<!-- The choices that change the paper and never the result. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Settings } from '../../engine/types';
  import Remembered from '../../fonts/Remembered.svelte';
  import { download, sourceOf } from '../../preview/exports.svelte';
  import { Button, Fold, Section } from '../../ui';
  import Attached from './Attached.svelte';
  import Count from './Count.svelte';
  import { theForm } from './form.svelte';
  import OneOf from './OneOf.svelte';
  import Words from './Words.svelte';

  interface Props {
    /** The name of a first choice for each, which leaves it unsaid. */
    unset?: string;
    paper?: string;
    children?: Snippet;
  }

  let { unset, paper, children }: Props = $props();

  const form = theForm();

  function testPage() {
    const keys = ['text', 'margins', 'flip', 'offset'] as const;
    const chosen = keys.map((key) => [key, form.get(key)]);
    const settings = { paper, ...Object.fromEntries(chosen) } as Settings;
    return download(sourceOf({ command: { 'test-page': {} }, settings }));
  }
</script>

<Section title="Printing">
  <OneOf key="paper" usual={paper} />
  <OneOf key="ink" {unset} />
  <OneOf key="text" {unset} />
  <div>
    {@render children?.()}
    <Fold title="Backs" note="folded or two-sided">
      <OneOf key="backs" {unset} />
      {#if form.get('backs') === 'duplex' || form.has('flip', 'offset')}
        <OneOf key="flip" {unset} />
        <Words key="offset" usual="0,0" />
        <Button onclick={testPage}>Download the test page</Button>
      {/if}
    </Fold>
    <Fold title="Margins" note="if the printer cuts off the edges">
      <OneOf key="margins" {unset} />
    </Fold>
    <Fold title="Single cards" note="for a print shop or a virtual tabletop">
      <OneOf key="cards" {unset} />
      {#if form.get('cards') === 'single' || form.has('bleed')}
        <Words key="bleed" suggestions={['2mm', '3mm', '0.125in']} />
      {/if}
    </Fold>
    <Fold title="Fonts" note="for names in other scripts">
      <Remembered />
      <Attached key="font" prompt="Add a font" accept=".ttf,.otf,.ttc" multiple />
    </Fold>
    <Fold title="Pictures" note="how fine a PNG is">
      <Count key="dpi" step={50} />
    </Fold>
  </div>
</Section>
