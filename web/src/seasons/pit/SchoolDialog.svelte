<script lang="ts">
  import { untrack } from 'svelte';
  import { download, sourceOf } from '../../preview/exports.svelte';
  import { Button, Dialog, TextField } from '../../ui';
  import Submit from '../Submit.svelte';
  import type { CampaignKeeper, School } from './campaign';

  let props: { keeper: CampaignKeeper; school: School; onclose: () => void } = $props();

  const { keeper, school, onclose } = untrack(() => ({ ...props }));
  const { file } = keeper;

  let name = $state<string | undefined>(school.name);
  let owner = $state(school.owner ?? undefined);

  /** The engine takes a name before a letter, so the name is what says which school it is. */
  const called = () =>
    keeper.view?.schools.find((it) => it.letter === school.letter)?.name ?? school.name;

  async function save() {
    if (owner !== (school.owner ?? undefined)) {
      await keeper.change({
        pit: { owner: { file, school: called(), name: owner?.trim() || undefined } },
      });
    }
    if (name && name !== school.name) {
      await keeper.change({ pit: { rename: { file, who: called(), name } } });
    }
  }

  function pages() {
    void download(
      sourceOf(keeper.printing({ pit: { roster: { file, extent: { only: [called()] } } } })),
    );
    onclose();
  }

  function comeOrGo() {
    const options = { file, school: called() };
    return keeper.change({ pit: school.left ? { rejoin: options } : { leave: options } });
  }
</script>

<Dialog title={school.name} kicker="School" {onclose}>
  <Submit verb="Save" disabled={!name?.trim()} run={save} ondone={onclose}>
    <TextField label="Name" bind:value={name} />
    <TextField label="Owner" bind:value={owner} />
  </Submit>
  <Button onclick={pages}>Download its pages alone</Button>
  <Submit
    kind="plain"
    verb={school.left ? 'It comes back' : 'It leaves the campaign'}
    run={comeOrGo}
    ondone={onclose}
  />
</Dialog>
