<script lang="ts">
  import type { TournamentView } from '../../engine/types';
  import { Dialog, Select } from '../../ui';
  import Submit from '../Submit.svelte';
  import type { Knight, TournamentKeeper } from './tournament';

  let {
    keeper,
    view,
    onclose,
  }: { keeper: TournamentKeeper; view: TournamentView; onclose: () => void } = $props();

  let knight = $state('');
  let other = $state('');

  const free = $derived(
    view.knights.filter((it) => it['can-swap']).toSorted((a, b) => a.name.localeCompare(b.name)),
  );
  const barred = $derived([
    knight,
    ...(free.find(({ name }) => name === knight)?.['no-swap-with'] ?? []),
  ]);
  const others = $derived(free.filter(({ name }) => knight && !barred.includes(name)));

  function optionOf({ name }: Knight) {
    const bout = view.rounds.at(-1)?.find(({ knights }) => knights.includes(name));
    const foe = bout?.knights.find((it) => it !== name);
    return {
      value: name,
      label: `${name}, who ${foe ? `meets ${foe}` : bout ? 'has a bye' : 'is not riding'}`,
    };
  }

  const optionsOf = (knights: Knight[]) => [
    { value: '', label: 'Choose…' },
    ...knights.map(optionOf),
  ];
</script>

<Dialog title="Swap two knights" {onclose}>
  <Submit
    verb="Swap them"
    disabled={!other}
    run={() =>
      keeper.change(
        { tournament: { swap: { file: keeper.file, knight, other } } },
        `${knight} and ${other} changed places.`,
      )}
    ondone={onclose}
  >
    <Select
      label="This knight"
      options={optionsOf(free)}
      bind:value={knight}
      onchange={() => (other = '')}
    />
    <Select
      label="Changes places with"
      hint={knight && others.length === 0 ? 'There is nobody with whom he may.' : undefined}
      options={optionsOf(others)}
      bind:value={other}
    />
  </Submit>
</Dialog>
