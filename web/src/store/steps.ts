/** A file's changes, kept small, so that they can be undone and redone after a reload. */

/** One change: at `at`, `before` became `after`. */
export interface Step {
  /** What it was, like "Ann beat Bo". */
  told: string;
  at: number;
  before: string;
  after: string;
  isUndone: boolean;
}

/** A text and its steps, oldest first. As one value, two tabs' changes to it are never mixed. */
export type History = [text: string, steps: Step[]];

const MOST_STEPS = 200;
const MOST_CHARACTERS = 1 << 20;

function stepBetween(old: string, text: string, told: string): Step {
  const shorter = Math.min(old.length, text.length);
  let [at, tail] = [0, 0];
  while (at < shorter && old[at] === text[at]) at++;
  while (at + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const middle = (of: string) => of.slice(at, of.length - tail);
  // A slice would keep its whole text in memory.
  return structuredClone({ told, at, before: middle(old), after: middle(text), isUndone: false });
}

/** As many of the first of `steps` as there is room for, and never none. */
function fitting(steps: Step[]): Step[] {
  let size = 0;
  const fits = ({ before, after }: Step) =>
    (size += before.length + after.length) <= MOST_CHARACTERS;
  return steps.slice(0, MOST_STEPS).filter((step, at) => fits(step) || at === 0);
}

export const toUndo = ([, steps]: History) => steps.findLast((step) => !step.isUndone);
export const toRedo = ([, steps]: History) => steps.find((step) => step.isUndone);

export function advanced([old, steps]: History, text: string, told: string): History {
  const done = [...steps.filter((step) => !step.isUndone), stepBetween(old, text, told)];
  return [text, fitting(done.reverse()).reverse()];
}

/** Undoes a step that is done, or redoes one that is undone. */
export function turned([text, steps]: History, step: Step): History {
  const [now, next] = step.isUndone ? [step.before, step.after] : [step.after, step.before];
  return [
    text.slice(0, step.at) + next + text.slice(step.at + now.length),
    steps.map((it) => (it === step ? { ...it, isUndone: !it.isUndone } : it)),
  ];
}

/** Goes back to a text that is older than every step, so that this too can be redone. */
export function rewound([text, steps]: History, older: string, told: string): History {
  return [older, fitting([{ ...stepBetween(older, text, told), isUndone: true }, ...steps])];
}
