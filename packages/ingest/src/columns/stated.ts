import { InputError } from '@convene/core';
import type { InputSettings } from '@convene/settings';
import { ALL_KINDS, CHECKINS, type TableKind } from './kinds.ts';
import { plainName } from './names.ts';

/** One entry of `--columns`. */
export interface StatedColumn {
  readonly role: string;
  /** A header, or a position counted from 1. */
  readonly column: string;
  /** Meant for the check-ins. Another table follows it only if it has a header of that name. */
  readonly isHint: boolean;
}

/** `header=yes` or `header=no` says whether the first row is one, where nothing else shows it. */
export const HEADER = 'header';

const compiled = new Map<string, RegExp>();

/** Which of the role's patterns the plain name matches, or -1. */
export function rankOf(kind: TableKind, role: string, name: string): number {
  return kind.roles[role].findIndex((pattern) => {
    if (!compiled.has(pattern)) compiled.set(pattern, new RegExp(`^(?:${pattern})$`));
    return compiled.get(pattern)?.test(name);
  });
}

/** A role goes by its own name, or by any header that would be recognised as it, such as `lng`. */
function roleNamed(kind: TableKind, typed: string): string | undefined {
  const roles = Object.keys(kind.roles);
  const name = plainName(typed);
  if (name === HEADER) return HEADER;
  return roles.find((role) => role.toLowerCase() === name) ?? roles.find((role) => rankOf(kind, role, name) >= 0);
}

/** The entries of `--columns` that bear on this kind of table. */
export function statedColumns(kind: TableKind, columns: InputSettings['columns'] = {}): StatedColumn[] {
  const stated = Object.entries(columns).flatMap(([key, column]) => {
    const [typed, table] = key.split('.').reverse();
    const owners = ALL_KINDS.filter((owner) => (table ?? owner.name) === owner.name && roleNamed(owner, typed));
    if (owners.length === 0) {
      const { roles } = ALL_KINDS.find(({ name }) => name === table) ?? CHECKINS;
      throw new InputError(
        `--columns: "${key}" is not a role. The roles are ${Object.keys(roles).join(', ')}. ` +
          `Put the table first (${ALL_KINDS.map(({ name }) => name).join(', ')}) as in friends.user=2.`,
      );
    }
    const role = roleNamed(kind, typed);
    if (!role || !owners.some(({ name }) => name === kind.name)) return [];
    if (role === HEADER && !/^(yes|no)$/.test(`${column}`))
      throw new InputError(`--columns: ${key} must be yes or no.`);
    return [{ role, column: String(column), isHint: table === undefined && kind.name !== CHECKINS.name }];
  });
  return stated.sort((a, b) => Number(a.isHint) - Number(b.isHint));
}
