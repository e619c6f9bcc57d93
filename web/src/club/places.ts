import type { RuleFile } from '../engine/types';
import { href } from '../ui/router.svelte';

/** The screen on which a file of rules is edited. */
export function addressOf({ game }: RuleFile): string {
  return href(game ? ['club', 'rules', game] : ['club', 'rulebooks']);
}
