/** A night as files that the command line reads. */

import { strToU8, unzipSync, zipSync } from 'fflate';

import { plainPath } from '../engine/files';
import { Refusal, refusal } from '../engine/refusal';
import type { Content } from '../engine/types';

/** A plan's text, and the files that it names, by their paths from its folder. */
export interface Bundle {
  plan: string;
  files: Record<string, Content>;
}

const MOST_BYTES = 64 << 20;
const MOST_FILES = 500;

/** A title as the start of a file's name. */
export function stemOf(title: string, usual: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? usual
  );
}

/** The plan alone, or a zip of it and its files. */
export function bundleFile({ plan, files }: Bundle, title: string): File {
  const stem = stemOf(title, 'night');
  if (Object.keys(files).length === 0) {
    return new File([plan], `${stem}.toml`, { type: 'application/toml' });
  }
  const bytes = (file: Content) => (typeof file === 'string' ? strToU8(file) : file);
  const entries = Object.entries({ 'plan.toml': plan, ...files });
  const zip = zipSync(Object.fromEntries(entries.map(([path, file]) => [path, bytes(file)])));
  return new File([zip as BlobPart], `${stem}.zip`, { type: 'application/zip' });
}

/** Each file of a zip, by its path. */
export function unzip(zip: Uint8Array): [string, Uint8Array][] {
  let [count, size] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (++count > MOST_FILES || (size += originalSize) > MOST_BYTES) {
      throw refusal('this zip holds too much to be a night', 'check that it is the right file');
    }
    return !/\/$|(^|\/)(__MACOSX|\.[^/.])/.test(name);
  };
  try {
    return Object.entries(unzipSync(zip, { filter })).map(([name, it]) => [plainPath(name), it]);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw refusal('this zip is damaged', 'download it again, or ask for another copy');
  }
}
