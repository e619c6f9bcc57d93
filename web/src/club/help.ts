/** The comments of a data file, as help. */

export interface Help {
  prose: string;
  /** From lines that give some keys, a gap, and what they mean. */
  terms: { keys: string[]; meaning: string }[];
}

const HEADING = /^((---|──).*|[A-Z ]+)$/;
const TERM = /^([a-z].*?) {2,}(\S.*)$/;
const EXAMPLE = / = (\[.*?\]|\{.*?\}|[^,]*)/g;

export function helpFrom(comment = ''): Help {
  const help: Help = { prose: '', terms: [] };
  for (const line of comment.split('\n')) {
    const [, keys, meaning] = TERM.exec(line.trim()) ?? [];
    const last = help.terms.at(-1);
    if (keys && meaning) {
      help.terms.push({ keys: keys.replace(EXAMPLE, '').split(/, */), meaning });
      // Terms stand beside their own fields, so the words that lead up to them go.
      help.prose = help.prose.replace(/[^.]*:\s*$/, '');
    } else if (last && /^ {4}/.test(line)) last.meaning += ` ${line.trim()}`;
    else if (!HEADING.test(line.trim())) help.prose += ` ${line.trim()}`;
  }
  const prose = help.prose
    .replace(/`([^`]*)`/g, '“$1”')
    .replace(/--([a-z][a-z-]*)/g, 'the “$1” option')
    .replace(/ +/g, ' ');
  return { ...help, prose: prose.trim() };
}

/** The words that a comment offers, as in `"breaks" or "spares"`. */
export function choicesFrom(comment = ''): string[] {
  const offer = /"[^"]+"(?:, "[^"]+")* or "[^"]+"/.exec(comment)?.[0] ?? '';
  return offer.split('"').filter((_, at) => at % 2 === 1);
}
