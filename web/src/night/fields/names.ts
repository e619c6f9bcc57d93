/** The names in pasted text: one a line, or a single line of them between commas. */
export function namesIn(text: string): string[] {
  const tidy = (names: string[]) => names.map((name) => name.trim()).filter(Boolean);
  const lines = tidy(text.split(/[\r\n]+/));
  const names = lines.length > 1 ? lines : tidy(text.split(/[,;\t]/));
  // Lists from a chat are often numbered or bulleted.
  return names.map((name) => name.replace(/^(\d+[.)]|[-*•])\s+/, ''));
}
