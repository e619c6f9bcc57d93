import list from '../generated/samples.json';

/** A real page of a game, drawn when the app was built. */
export interface Sample {
  game: string;
  title: string;
  /** The size of the small picture. */
  width: number;
  height: number;
  small: string;
  large: string;
}

const urls = import.meta.glob<string>('../generated/samples/*.webp', {
  eager: true,
  import: 'default',
});
const url = (name: string) => urls[`../generated/samples/${name}.webp`] ?? '';

export const samples: Sample[] = list.map((sample) => ({
  ...sample,
  small: url(`${sample.game}-small`),
  large: url(`${sample.game}-large`),
}));
