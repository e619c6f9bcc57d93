/** How a village's file takes its place in a night, and leaves it. */

import { engine } from '../engine';
import { faultsOf } from '../engine/refusal';
import { decode } from '../library/arrivals';
import { withLine } from '../library/wording';
import { inOneLine } from '../preview/wording';
import type { Night } from '../store/night.svelte';
import { advanced, type History } from '../store/steps';
import { notify } from '../ui/notices.svelte';
import { ACTING_KEYS, edited, hasOwnVillage, pathIn } from './file';

const RAIDER_KEYS = ['village.name', 'village.names-file', 'village.players'];
const MOST_BYTES = 16 << 20;

/** Whether the plan says who raids, and does not leave it to all of tonight's players. */
export const choosesRaiders = (night: Night): boolean =>
  RAIDER_KEYS.some((key) => night.get(key) !== undefined);

/** From now on the night prints this file, and nothing in the plan rolls it again. */
export function keep(night: Night, history: History, starts: number) {
  const [path, bands] = [pathIn(night), choosesRaiders(night) ? starts : undefined];
  night.keepHistory(path, history);
  for (const key of [...ACTING_KEYS, 'village.table']) night.set(key, undefined);
  night.set('village.players', bands);
  night.set('village.from', path);
}

/** Does `change`, and offers to put the night's village back as it was. */
function undoably(night: Night, text: string, change: () => void) {
  const [section, path] = [night.get('village'), pathIn(night)];
  const [history, file] = [night.historyOf(path), night.files[path]];
  change();
  function run() {
    night.detach(path);
    if (file !== undefined) night.attach(path, file);
    if (history) night.keepHistory(path, history);
    night.set('village', section);
  }
  notify({ text, topic: 'village', action: { label: 'Undo', run } });
}

/** A file that is no village is refused, and changes nothing. */
export async function openVillage(night: Night, file: File) {
  const refuse = (why: string) =>
    notify({ tone: 'fault', topic: 'village', text: `${file.name} was not opened. ${why}` });
  if (file.size > MOST_BYTES) return refuse('It is too large to be a village.');
  try {
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    const { view } = await edited(night, text, []);
    const before = night.historyOf(pathIn(night));
    const history: History = before ? advanced(before, text, `Opened ${file.name}.`) : [text, []];
    undoably(night, `Opened ${view.name}.`, () => keep(night, history, view.starts.length));
  } catch (error) {
    refuse(faultsOf(error).slice(0, 1).map(withLine).map(inOneLine).join());
  }
}

/** Goes back to a rolled village, on the same table and as fairly dealt. */
export async function dropVillage(night: Night) {
  if (!hasOwnVillage(night)) return;
  const path = pathIn(night);
  const text = await engine.text(night.historyOf(path)?.[0] ?? night.files[path] ?? '');
  const values = await engine.read({ name: path, text }, null).catch(() => undefined);
  undoably(night, 'The village is left to the dice again.', () => {
    night.detach(path);
    night.set('village.from', undefined);
    for (const key of ['table', 'fair', 'even']) {
      night.set(`village.${key}`, night.get(`village.${key}`) ?? values?.[key]);
    }
  });
}
