<!-- A new school: its name, its owner, and its stable if that is not to be rolled. -->
<script lang="ts" module>
  import type { Founding } from '../../engine/types';

  export interface Founded {
    name?: string;
    owner?: string;
    kinds?: string[];
  }

  /** A school with no name goes by its owner's. One with neither is passed over. */
  export const titleOf = ({ name, owner }: Founded): string => name?.trim() || owner?.trim() || '';

  /** The engine hands out stables and owners in turn, so only those that leave no gap are given. */
  export function foundingOf(founded: Founded[]): Required<Founding> {
    const all = founded.filter(titleOf).toSorted((a, b) => +!a.kinds?.length - +!b.kinds?.length);
    const owners = all.map(({ owner }) => owner?.trim() ?? '');
    return {
      schools: all.map(titleOf),
      stables: all.flatMap(({ kinds }) => kinds?.join(',') || []),
      owners: owners.slice(0, [...owners, ''].indexOf('')),
    };
  }
</script>

<script lang="ts">
  import Tags from '../../night/fields/Tags.svelte';
  import { choicesIn, type Rules } from '../../night/tonight';
  import Wording from '../../odds/Wording.svelte';
  import { Fold, TextField } from '../../ui';

  let {
    school,
    rules,
    onchange,
  }: { school: Founded; rules: Rules; onchange: (school: Founded) => void } = $props();

  const rule = $derived(
    (rules.campaign?.notes as Record<string, { text?: string }>)?.stables?.text,
  );
  const kinds = $derived(
    choicesIn(rules.kinds).map(({ value, label }) => {
      const { class: id = '' } = rules.kinds?.[value] as { class?: string };
      const of = choicesIn(rules.classes).find((it) => it.value === id)?.label;
      return { value, label: of && of !== label ? `${label} (${of.toLowerCase()})` : label };
    }),
  );
</script>

<div class="columns pair">
  <TextField
    label="School"
    value={school.name}
    onchange={(name) => onchange({ ...school, name })}
  />
  <TextField
    label="Owner"
    value={school.owner}
    onchange={(owner) => onchange({ ...school, owner })}
  />
</div>
<Fold
  title="Pick its fighters"
  note={school.kinds?.length ? `${school.kinds.length} picked` : 'or they are rolled'}
>
  <p class="hint"><Wording text={rule?.replaceAll('†', '')} /></p>
  <Tags
    label="Its fighters"
    hideLabel
    prompt="Add a fighter"
    options={kinds}
    value={school.kinds ?? []}
    onchange={(kinds) => onchange({ ...school, kinds })}
  />
</Fold>
