// What the words of a header say.

/** A type after the name, as in `user_id:token`, `time::timestamp` or `lat DOUBLE`. */
const TYPE =
  /(?<=\S)(\s*::?\s*(token|float\d*|double|u?int(eger|\d*)|bigint|long|number|numeric|decimal|str(ing)?|text|varchar|bool(ean)?|(local)?(date|datetime|timestamp(tz)?)|label)(_seq|\[\])?|\s+(float\d*|double|u?int(eger|\d*)|bigint|string|varchar))\s*$/;

/** A header in lower case, with only its letters and digits, and without its type or a remark in brackets. */
export function plainName(header: string): string {
  return header
    .slice(0, 500)
    .toLowerCase()
    .replace(/(?<=\S)\s*(\((?!(first|last)\))[^()]*\)|\[[^[\]]+\]|<\w+>)\s*$/, '')
    .replace(TYPE, '')
    .replace(/(?<=id):id$|\.\$\w+|[^\p{L}\p{N}]/gu, '');
}

/** The plain name, and for a nested field such as `venue.location.lat` also those of its ends, the longest first. */
export function plainNames(header: string): string[] {
  const steps = /^[\w$]+(\.[\w$]+){1,5}$/.test(header) ? header.split('.') : [header];
  return steps.map((_, from) => plainName(steps.slice(from).join('.')));
}

/** `UTC+2` is a local time. */
export function zoneClaimedBy(header = ''): 'UTC' | 'local' | undefined {
  if (/local/i.test(header.replace(/:+local\w+$/i, ''))) return 'local';
  return /(utc|gmt)(?! ?[+−-]0?[1-9])/i.test(header) ? 'UTC' : undefined;
}

const WHOSE = '(whatis|whats)?(your|guest|attendee|student|participant|member|recipient|profile)?';
const FIRST = new RegExp(
  `^${WHOSE}((first|given|fore)names?|first|fname|name(first|given)|vorname|pr[eé]nom|nombre|voornaam)$`,
);
const LAST = new RegExp(
  `^${WHOSE}((last|family|sur)names?|last|lname|name(last|family)|nachname|familienname|nom|apellidos?|achternaam)$`,
);
const WHOLE = new RegExp(`^${WHOSE}(full|real)?name$`);

/** The columns of a name in two parts, if the header has both. */
export function splitNameIn(header: readonly string[]): [first: number, last: number] | undefined {
  const [first, last] = [FIRST, LAST].map((part) => header.findIndex((cell) => part.test(plainName(cell))));
  return first >= 0 && last >= 0 ? [first, last] : undefined;
}

/** The one or two columns that hold a person's name, if any do. Beside `Surname`, `Name` is the other part. */
export function nameIn(header: readonly string[]): number[] {
  const [first, whole, last] = [FIRST, WHOLE, LAST].map((part) =>
    header.findIndex((cell) => part.test(plainName(cell))),
  );
  return splitNameIn(header) ?? [first, whole, last].filter((column) => column >= 0);
}

/** Google Forms calls it `Username`. */
export const isEmailHeader = (header: string): boolean => /e-?mail|^username$/i.test(header);

/** Such as `friends` or `friend_ids`, whose cells may each hold several people. */
export const isPluralHeader = (header = ''): boolean => /([^su]s|list|following)$/.test(plainName(header));
