/** JSON and Python, PostgreSQL, a Python tuple, and R. */
const LIST = /^(?:\[(.*)\]|\{(.*)\}|\((\s*u?['"].*|[^,]*,.*)\)|c\((.*)\))$/s;
/** Text in either kind of quotes, a brace or colon, or a bare word. */
const TOKEN = /u?"((?:[^"\\]|\\.)*)"|u?'((?:[^'\\]|\\.)*)'|[{}:]|[^\s,;|{}[\]:"'][^,;|{}[\]]*/gs;
const KEY = /^(?:"[^"]*"|u?'[^']*')\s*:/;
/** What stands for an object, the likeliest first. */
const TELLING_KEYS = [/^(user|friend)_?id$/i, /^name$/i, /^(title|label|category|alias)$/i, /^_?id$/i];

function unescaped(text: string): string {
  return text.replace(
    /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis,
    (_, wide, narrow, sign) => sign ?? String.fromCharCode(Number.parseInt(wide ?? narrow, 16)),
  );
}

/**
 * The items of a list as a program prints it: `["a","b"]`, `['a' 'b']`, `{a,b}`, `c("a","b")` or `[{'name': 'a'}]`.
 * Undefined for any other text. An object stands for its name, or for its id if `prefersIds`.
 */
export function listItems(cell: string, prefersIds = false): string[] | undefined {
  const inside = LIST.exec(cell)
    ?.slice(1)
    .find((part) => part !== undefined);
  if (inside === undefined || (cell.startsWith('[') && /^[^[{"']*\]/.test(inside))) return undefined;
  const keys = prefersIds ? TELLING_KEYS.toReversed() : TELLING_KEYS.slice(1);
  const items: string[] = [];
  let fields: [key: string, value: string][] = [];
  let [depth, key, last] = [0, '', ''];
  for (const [token, double, single] of (KEY.test(inside.trim()) ? cell : inside).matchAll(TOKEN)) {
    const text =
      (double ?? single) === undefined
        ? token.trim().replace(/^(null|None|NULL|nan)$/, '')
        : unescaped(double ?? single).trim();
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) {
      items.push(keys.flatMap((wanted) => fields.filter(([name]) => wanted.test(name)))[0]?.[1] ?? '');
      fields = [];
    } else if (depth === 0) items.push(text);
    else if (depth === 1 && token !== ':' && token !== '}' && key) fields.push([key, text]);
    [key, last] = [token === ':' ? last : '', text];
  }
  // An object with none of these keys is not understood, and so is left as it is written.
  return items.length > 0 && !items.some(Boolean) && inside.includes(':') ? undefined : items.filter(Boolean);
}
