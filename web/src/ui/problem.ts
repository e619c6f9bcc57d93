/** What a field shows when its value is refused. The engine's faults have this shape. */
export interface Problem {
  cause: string;
  remedy?: string | null;
  /** The remedy, at one tap. */
  fix?: { label: string; run: () => unknown };
}

/** What every field takes. */
export interface FieldProps {
  label: string;
  /** For a field whose row or column already says what it is. */
  hideLabel?: boolean;
  hint?: string;
  faults?: readonly Problem[];
}

export interface Option<T> {
  value: T;
  label: string;
}

/** The engine's phrases have no capital and no stop. */
export function sentence(phrase: string): string {
  const text = phrase.trim();
  // A file's name keeps its case.
  const capital = /^\S+\.\w/.test(text) ? text.charAt(0) : text.charAt(0).toUpperCase();
  return capital + text.slice(1) + (/[.?!]$/.test(text) ? '' : '.');
}
