/** The seeds of a plan, which say how its dice fell. */

import type { Plan } from '../engine/types';
import { isTable, withValue } from '../engine/values';
import type { Roll } from './records';

/** The night's seed and the game's, and those of its parts, like `village.map-seed`. */
export function rollOf(plan: Plan): Roll {
  const seeds = (table: object, prefix: string) =>
    Object.entries(table)
      .filter(([key, seed]) => /^(.+-)?seed$/.test(key) && typeof seed !== 'object')
      .map(([key, seed]) => [prefix + key, String(seed)]);
  const sections = Object.entries(plan).flatMap(([id, section]) =>
    isTable(section) ? seeds(section, `${id}.`) : [],
  );
  return Object.fromEntries([...seeds(plan, ''), ...sections]);
}

/** A game that has left the plan since that roll is not brought back. */
export function withRoll(plan: Plan, roll: Roll): Plan {
  const keys = new Set([...Object.keys(rollOf(plan)), ...Object.keys(roll)]);
  const isInPlan = (key: string) => !key.includes('.') || key.replace(/\..*/, '') in plan;
  return [...keys].filter(isInPlan).reduce((it, key) => withValue(it, key, roll[key]), plan);
}

/** A new seed for the night or a game drops the seeds below it, which would hold their rolls. */
export function rerolled(roll: Roll, key: string, seed: string): Roll {
  const scope = /^(.+\.)?seed$/.test(key) ? key.slice(0, -'seed'.length) : key;
  const kept = Object.entries(roll).filter(([it]) => !it.startsWith(scope));
  return { ...Object.fromEntries(kept), [key]: seed };
}
