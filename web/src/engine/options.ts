import list from '../generated/options.json';

/** What the plan's schema says of one key. */
export interface Option {
  description?: string;
  minimum?: number;
  maximum?: number;
  choices?: string[];
  /** Its default, in words. */
  usual?: string;
}

const options: Record<string, Option> = list;

/** By its dotted key, like `village.table`. */
export function option(key: string): Option {
  return options[key] ?? {};
}
