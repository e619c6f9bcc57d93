import type { Paper } from './types';

/** The regions whose paper is Letter, as the Unicode locale data lists them. */
const LETTER = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

export function usualPaper(locale = navigator.language): Paper {
  try {
    return LETTER.includes(new Intl.Locale(locale).region ?? '') ? 'letter' : 'a4';
  } catch {
    return 'a4';
  }
}
