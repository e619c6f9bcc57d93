import { engine } from '../engine';
import { faultsOf, refusal } from '../engine/refusal';
import { inOneLine } from '../preview/wording';
import { fonts } from '../store/fonts.svelte';
import { notify } from '../ui/notices.svelte';

/** With more, a backup could be too large to restore. */
const MOST_MEGABYTES = 64;

/** Refuses what is no font. Gives a function that undoes the change. */
export async function remember(file: File): Promise<() => void> {
  const { name, size } = file;
  const others = fonts.all.filter((font) => font.name !== name);
  if (others.reduce((sum, font) => sum + font.bytes.length, size) > MOST_MEGABYTES << 20) {
    throw refusal(
      `${name} is too large: this browser remembers ${MOST_MEGABYTES} MB of fonts in all`,
      others.length > 0 ? 'forget another font, or choose a smaller one' : 'choose a smaller one',
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  await engine.judgeFont({ name, bytes });
  return fonts.set(name, bytes);
}

export const remembered = (name: string): string => `Remembered the font ${name}.`;

/** Remembers each, and says how that went. */
export async function rememberAll(files: File[]): Promise<void> {
  for (const file of files) {
    try {
      const run = await remember(file);
      notify({ text: remembered(file.name), topic: 'font', action: { label: 'Undo', run } });
    } catch (error) {
      for (const fault of faultsOf(error)) notify({ text: inOneLine(fault), tone: 'fault' });
    }
  }
}
