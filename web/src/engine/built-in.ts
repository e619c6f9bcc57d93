import list from '../generated/rules.json';
import type { RuleFile } from './types';

/** The rules with no house rules, known before the engine arrives. They are too large for the first page. */
export const builtInRules = list as unknown as RuleFile[];
