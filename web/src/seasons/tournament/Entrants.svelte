<!-- Knights by name, with the Orders of those that are not to be rolled. -->
<script lang="ts" module>
  import { statedIn } from '../../night/games/Honours.svelte';
  import { isSameName, type Rules } from '../../night/tonight';

  export interface Entered {
    name: string[];
    knight: string[];
  }

  /** Without the Orders of those who are no longer named, or of a game that has none. */
  export function entrantsOf({ name, knight }: Entered, rules: Rules): Entered {
    const stated = statedIn(rules.orders ? knight : []);
    const kept = stated.filter((it) => name.some((other) => isSameName(other, it.name)));
    return { name, knight: kept.map(({ entry }) => entry) };
  }
</script>

<script lang="ts">
  import NameList from '../../night/fields/NameList.svelte';
  import Honours from '../../night/games/Honours.svelte';
  import { Fold } from '../../ui';

  let {
    value,
    rules,
    onchange,
  }: { value: Entered; rules: Rules; onchange: (change: Partial<Entered>) => void } = $props();
</script>

<NameList
  label="Knights"
  hideLabel
  each="Knight"
  value={value.name}
  onchange={(name) => onchange({ name })}
/>
{#if rules.orders && value.name.length > 0}
  <Fold title="Choose their Orders" note="or they are rolled">
    <Honours
      riders={value.name}
      {rules}
      value={entrantsOf(value, rules).knight}
      onchange={(knight) => onchange({ knight })}
    />
  </Fold>
{/if}
