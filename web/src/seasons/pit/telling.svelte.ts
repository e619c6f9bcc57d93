import { tick } from 'svelte';
import { engine } from '../../engine';
import { faultsOf, isCancel } from '../../engine/refusal';
import type { Fault, Outcome, PitChoices } from '../../engine/types';
import { Unfinished } from '../unfinished.svelte';
import type { CampaignKeeper } from './campaign';
import { BLANK, fightOf, outcomeOf, withSides, type Fight, type Fortune } from './fight';

export async function choicesFor(
  keeper: CampaignKeeper,
  told: { outcome?: Outcome; fight?: number } = {},
  signal?: AbortSignal,
): Promise<PitChoices> {
  const job = keeper.job({ pit: { choices: { file: keeper.file, ...told } } });
  return JSON.parse((await engine.run(job, signal)).report);
}

/** A fight that is being told, with what the engine says may be tapped next. */
export class Telling {
  choices = $state.raw<PitChoices>();
  /** Why the engine could not say. */
  faults = $state.raw<Fault[]>([]);
  #fight: { values: Fight; set(change: Partial<Fight>): void };
  #judged: Promise<unknown> = Promise.resolve();
  #taps: Promise<unknown> = Promise.resolve();

  /** With `earlier`, it corrects that fight. */
  constructor(
    readonly keeper: CampaignKeeper,
    readonly earlier?: { number: number; fight: Fight },
  ) {
    this.#fight = new Unfinished(earlier ? undefined : keeper.season.id, earlier?.fight ?? BLANK);
  }

  static async correcting(keeper: CampaignKeeper, number: number): Promise<Telling> {
    const { outcome } = await choicesFor(keeper, { fight: number });
    return new Telling(keeper, { number, fight: fightOf(outcome) });
  }

  get fight(): Fight {
    return this.#fight.values;
  }

  get style(): PitChoices['styles'][number] | undefined {
    const id = this.fight.style ?? this.choices?.outcome.style;
    return this.choices?.styles.find((style) => style.id === id);
  }

  get #told() {
    return { outcome: outcomeOf(this.fight), fight: this.earlier?.number };
  }

  /** Has each change judged. Call it in an effect, and return its result. */
  follow(): () => void {
    const stale = new AbortController();
    this.#judged = choicesFor(this.keeper, this.#told, stale.signal).then(
      (choices) => stale.signal.aborted || ([this.choices, this.faults] = [choices, []]),
      (error) => isCancel(error) || (this.faults = faultsOf(error)),
    );
    return () => stale.abort();
  }

  set(change: Partial<Fight>) {
    this.#fight.set(change);
  }

  befall(id: string, change: Fortune) {
    const { fortunes } = this.fight;
    this.set({ fortunes: { ...fortunes, [id]: { ...fortunes[id], ...change } } });
  }

  /** Those who are picked stay, unless the sides are of another shape. */
  setStyle(style: string) {
    const shape = this.choices?.styles.find(({ id }) => id === style)?.sides;
    const sides = shape === this.style?.sides ? this.fight.sides : [];
    this.set({ ...withSides(this.fight, sides), style, sitOut: [] });
  }

  /** Takes him out, or sends him in: to the `wished` side if he may join it. */
  toggle(id: string, wished?: number) {
    // A quick tap waits for the last to be judged.
    this.#taps = this.#taps.then(async () => {
      await this.#judged;
      this.set(withSides(this.fight, this.#toggled(id, wished)));
      await tick();
    });
  }

  #toggled(id: string, wished?: number): string[][] {
    const { sides } = this.fight;
    if (sides.flat().includes(id)) return sides.map((side) => side.filter((it) => it !== id));
    const open = this.choices?.fighters.find((it) => it.id === id)?.may_join ?? [];
    const side = open.find((it) => it === wished) ?? open[0];
    return side === undefined ? sides : sides.toSpliced(side, 1, [...(sides[side] ?? []), id]);
  }

  /** The style and the date stay for the next fight. */
  clear() {
    this.set({ ...BLANK, note: undefined });
  }

  async enter() {
    const { keeper, earlier, fight } = this;
    const { file } = keeper;
    const judged = await choicesFor(keeper, this.#told);
    const { outcome } = judged;
    if (!earlier) {
      await keeper.change({ pit: { record: { file, outcome } } });
      return this.clear();
    }
    const healed = Object.keys(fight.fortunes).filter((id) => fight.fortunes[id]?.isHealed);
    const clear = [...judged.clear, ...healed.map((id) => `${id}:injury`)];
    await keeper.change({ pit: { correct: { file, fight: earlier.number, outcome, clear } } });
  }
}
