/** Apart from the rest, so that the first page can tell a link without loading the means to read it. */
export function isLink(hash: string): boolean {
  return hash.startsWith('#plan=');
}
