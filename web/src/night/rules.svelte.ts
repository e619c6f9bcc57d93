import { engine } from '../engine';
import { builtInRules } from '../engine/built-in';
import { plainPath } from '../engine/files';
import { club } from '../store/club.svelte';
import type { Night } from '../store/night.svelte';
import type { Rules } from './tonight';

/** Follows a night's house rules, which may add and remove choices. Call it in a component. */
export function rulesInForce(
  night: Pick<Night, 'followsClub' | 'values' | 'files'>,
): (game: string) => Rules {
  let files = $state.raw(builtInRules);
  const followsClub = $derived(night.followsClub);
  const folder = $derived(night.values.rules && `${plainPath(night.values.rules)}/`);

  function describe() {
    if (followsClub) return club.hasHouseRules ? club.describe() : undefined;
    const own = Object.entries(night.files).filter(([path]) => folder && path.startsWith(folder));
    return own.length > 0 ? engine.describe(Object.fromEntries(own)) : undefined;
  }

  // House rules that cannot be read leave the built-in choices, and the preview says why.
  $effect(() => {
    let isStale = false;
    files = builtInRules;
    describe()?.then(
      ({ rules }) => isStale || (files = rules),
      () => undefined,
    );
    return () => (isStale = true);
  });

  return (game) => (files.find(({ file }) => file === `${game}.toml`)?.values ?? {}) as Rules;
}
