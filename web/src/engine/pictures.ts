import { MOST_PICTURE_BYTES } from './limits';
import { sweepAfter } from './sweep';

/** The pages that have been drawn, by what they look like. The least lately used go first. */
export class Pictures {
  #kept = new Map<string, { url: string; bytes: number }>();
  #bytes = 0;

  url(id: string | undefined): string | undefined {
    return id === undefined ? undefined : this.#kept.get(id)?.url;
  }

  /** Those in `inView` are never dropped. */
  add(id: string, picture: Blob, inView: (string | undefined)[]) {
    if (this.#kept.has(id)) return;
    for (const old of this.#kept.keys()) {
      if (this.#bytes + picture.size <= MOST_PICTURE_BYTES) break;
      if (!inView.includes(old)) this.#drop(old);
    }
    this.#kept.set(id, { url: URL.createObjectURL(picture), bytes: picture.size });
    this.#bytes += picture.size;
    sweepAfter(picture);
  }

  use(id: string) {
    const picture = this.#kept.get(id);
    if (picture && this.#kept.delete(id)) this.#kept.set(id, picture);
  }

  clear() {
    for (const id of this.#kept.keys()) this.#drop(id);
  }

  #drop(id: string) {
    const picture = this.#kept.get(id);
    if (!picture) return;
    URL.revokeObjectURL(picture.url);
    this.#bytes -= picture.bytes;
    this.#kept.delete(id);
  }
}
