/** JSON and Python, PostgreSQL, a Python tuple, and R. */
const LIST = /^(?:\[(.*)\]|\{(.*)\}|\((\s*u?['"].*|[^,]*,.*)\)|c\((.*)\))$/s;
/** Text in either kind of quotes, a brace or colon, or a bare word. */
const TOKEN = /u?"((?:[^"\\]|\\.)*)"|u?'((?:[^'\\]|\\.)*)'|[{}:]|[^\s,;|{}[\]:"'][^,;|{}[\]]*/gs;
const KEY = /^(?:"[^"]*"|u?'[^']*')\s*:/;
const ID_KEY = /^(user|friend)?_?id$/i;
const NAME_KEYS = [/^name$/i, /name$|^(title|label|category|alias)$/i];

function unescaped(text: string): string {
  return text.replace(
    /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis,
    (_, wide, narrow, sign) => sign ?? String.fromCharCode(Number.parseInt(wide ?? narrow, 16)),
  );
}

/**
 * The items of a list as a program prints it: `["a","b"]`, `['a' 'b']`, `{a,b}`, `c("a","b")` or `[{'name': 'a'}]`.
 * Undefined for any other text. An object stands for its name, or for its id if `prefersIds`, or else for its first value.
 */
export function listItems(cell: string, prefersIds = false): string[] | undefined {
  const inside = LIST.exec(cell)
    ?.slice(1)
    .find((part) => part !== undefined);
  if (inside === undefined || (cell.startsWith('[') && /^[^[{"']*\]/.test(inside))) return undefined;
  const keys = prefersIds ? [ID_KEY, ...NAME_KEYS] : [...NAME_KEYS, ID_KEY];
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
      const telling = keys.flatMap((wanted) => fields.filter(([name]) => wanted.test(name)));
      items.push((telling[0] ?? fields.find(([, value]) => !value.includes('/')) ?? fields[0])?.[1] ?? '');
      fields = [];
    } else if (depth === 0) items.push(text);
    else if (depth === 1 && token !== ':' && token !== '}' && key) fields.push([key, text]);
    [key, last] = [token === ':' ? last : '', text];
  }
  return items.filter(Boolean);
}
