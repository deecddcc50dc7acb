const EXAMPLES_SHOWN = 3;

/** A value from the input, safe to print: quoted, short, and with no control characters. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** A count with its first few items in sorted order, such as `5 ("a", "b", "c", …)`. */
export function examples(items: readonly string[]): string {
  const first = items.toSorted().slice(0, EXAMPLES_SHOWN).map(quoted);
  return `${items.length} (${first.join(', ')}${items.length > first.length ? ', …' : ''})`;
}
