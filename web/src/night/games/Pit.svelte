<script lang="ts">
  import { Fold, Tick } from '../../ui';
  import Count from '../fields/Count.svelte';
  import { theForm } from '../fields/form.svelte';
  import Keyed from '../fields/Keyed.svelte';
  import type { Key } from '../fields/keys';
  import { listedIn } from '../fields/listed.svelte';
  import OneOf from '../fields/OneOf.svelte';
  import Tags from '../fields/Tags.svelte';
  import WhoPlays from '../fields/WhoPlays.svelte';
  import Words from '../fields/Words.svelte';
  import { choicesIn, type GameProps } from '../tonight';
  import Campaign from './Campaign.svelte';
  import Fighters from './Fighters.svelte';

  let { night, players, rules }: GameProps = $props();

  const form = theForm();
  const hadCampaign = form.has('pit.campaign');

  /** A plan asks for each of these by its own key, or by giving any of its details. */
  const DETAILS = {
    'pit.fight': [
      'pit.style',
      'pit.names',
      'pit.names-file',
      'pit.players',
      'pit.fighters',
      'pit.teams',
      'pit.champions',
    ],
    'pit.arena': ['pit.hex', 'pit.radius'],
    'pit.charts': ['pit.kinds'],
  } satisfies Partial<Record<Key, Key[]>>;
  type Piece = keyof typeof DETAILS;

  const isAsked = (key: Piece) => form.get(key) === true || form.has(...DETAILS[key]);
  const hasFight = $derived(
    form.get<boolean>('pit.fight') ??
      (isAsked('pit.fight') || !(isAsked('pit.charts') || form.has('pit.campaign'))),
  );
  const isOn = (key: Piece) => (key === 'pit.fight' ? hasFight : isAsked(key));

  function turn(key: Piece, on: boolean) {
    // Said outright, so that one box does not turn another off.
    form.set('pit.fight', key === 'pit.fight' ? on : hasFight);
    if (key !== 'pit.fight') form.set(key, on || undefined);
    if (!on) form.clear(...DETAILS[key]);
  }

  const style = $derived(form.get<string>('pit.style') ?? (rules.play?.style as string));
  const hasTeams = $derived((rules.styles?.[style] as { sides?: string })?.sides === 'teams');
  const listed = listedIn(form.subject, () => 'pit.names-file');
  const fighters = $derived.by(() => {
    if (form.has('pit.names', 'pit.names-file')) return [...listed(), ...form.list('pit.names')];
    return players.slice(0, form.get<number>('pit.players'));
  });
</script>

{#snippet piece(key: Piece)}
  <Keyed {key}>
    {#snippet children(field)}
      <Tick {...field} bind:checked={() => isOn(key), (on) => turn(key, !!on)} />
    {/snippet}
  </Keyed>
{/snippet}

{@render piece('pit.fight')}
{#if hasFight}
  <OneOf
    key="pit.style"
    options={choicesIn(rules.styles)}
    usual={style}
    onchange={() => form.clear('pit.teams', 'pit.champions')}
  />
  {#if hasTeams || form.has('pit.teams', 'pit.champions')}
    <div class="columns pair">
      <Count key="pit.teams" min={2} />
      <Count key="pit.champions" />
    </div>
  {/if}
{/if}

{@render piece('pit.arena')}
{#if isOn('pit.arena')}
  <div class="columns pair" onfocusin={() => form.set('pit.arena', true)}>
    <Words key="pit.hex" suggestions={['25mm', '30mm', '40mm', '1in', '1.5in']} />
    <Count key="pit.radius" />
  </div>
{/if}

{@render piece('pit.charts')}
{#if isOn('pit.charts')}
  <Keyed key="pit.kinds">
    {#snippet children(field)}
      <Tags
        {...field}
        prompt="Add a kind"
        options={choicesIn(rules.kinds)}
        value={form.list('pit.kinds')}
        onchange={(kinds) => form.set('pit.kinds', kinds)}
      />
    {/snippet}
  </Keyed>
{/if}

<div>
  {#if hasFight}
    <Fold title="Choose the fighters">
      <WhoPlays label="Who fights" each="Fighter" names="pit.names" count="pit.players" {players} />
      <Fighters names={fighters} {rules} {style} />
    </Fold>
  {/if}
  <Fold title="A campaign" open={hadCampaign}><Campaign {night} {players} /></Fold>
  <Fold title="More options"><Words key="pit.seed" usual="the night’s" /></Fold>
</div>
