import { engine } from '../../engine';
import { refusal } from '../../engine/refusal';

const MOST_BYTES = 4 << 20;

/** As the command line reads such a file. */
export async function namesInFile(file: File): Promise<string[]> {
  if (file.size > MOST_BYTES) {
    throw refusal(
      `${file.name} is too large to be a list of names`,
      'check that it is the right file',
    );
  }
  return engine.names(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** The names in pasted text: one a line, or a single line of them between commas. */
export function namesIn(text: string): string[] {
  const tidy = (names: string[]) => names.map((name) => name.trim()).filter(Boolean);
  const lines = tidy(text.split(/[\r\n]+/));
  const names = lines.length > 1 ? lines : tidy(text.split(/[,;\t]/));
  // Lists from a chat are often numbered or bulleted.
  return names.map((name) => name.replace(/^(\d+[.)]|[-*•])\s+/, ''));
}
