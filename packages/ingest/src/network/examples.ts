const EXAMPLES_SHOWN = 3;

/** A value from the input, safe to print: quoted, short, and with no control characters. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** The first few items in sorted order, such as `"a", "b", "c" and 2 more`. */
export function examples(items: readonly string[]): string {
  const first = items.toSorted().slice(0, EXAMPLES_SHOWN).map(quoted);
  return first.join(', ') + (items.length > first.length ? ` and ${items.length - first.length} more` : '');
}
