// Options that name a column of --users and say something of it, such as `age=10`.
import { z } from 'zod';
import { numberFromText, option } from './option.ts';

type Clauses = z.ZodDefault<z.ZodType<string[], string | string[] | Record<string, string | number>>>;

/** An option that may repeat. A settings file or a program may also give a mapping, such as `{ age: 10 }`. */
export function clauses(help: string, rule: string, value: string, parse: (clause: string) => unknown): Clauses {
  const mapping = z
    .record(z.string(), z.union([z.string(), z.number()]))
    .transform((given) => Object.entries(given).map((entry) => entry.join('=')));
  const list = z
    .union([z.string(), z.array(z.string()), mapping])
    .transform((given) => [...new Set([given].flat().map((clause) => clause.trim()))])
    .refine((given) => given.every((clause) => parse(clause) !== undefined));
  return option(list.default([]), { help, rule, value, repeats: true });
}

/** Reads `COLUMN=NUMBER`, for a number that is not negative. With a `fallback`, `COLUMN` alone will do. */
export function columnAndNumber(clause: string, fallback?: number): { column: string; number: number } | undefined {
  const [, column = clause, written] = /^(.*?)\s*=([^=]*)$/.exec(clause) ?? [];
  const number = written === undefined ? fallback : numberFromText(written);
  return column && number !== undefined && number >= 0 && Number.isFinite(number) ? { column, number } : undefined;
}

export interface CountClause {
  readonly column: string;
  /** `*` stands for every tag. */
  readonly tag: string;
  /** The counts that are allowed, from and to, in rising order. */
  readonly ranges: readonly (readonly [number, number])[];
}

/** Stands for the end of `2+`. No group is so large. */
export const ANY_COUNT = 1_000_000;

/** Reads `gender=woman:0,2+`. The tag may have a colon of its own, as `Wed 19:00` does. */
export function countClause(clause: string): CountClause | undefined {
  const [, column, tag, counts = ''] = /^([^=]+?)\s*=\s*(\S.*?)\s*:([^:]+)$/.exec(clause) ?? [];
  const ranges = counts.split(',').map((range): [number, number] => {
    const [, from, open, to = from] = /^\s*(\d{1,4})\s*(?:(\+)|[-–]\s*(\d{1,4}))?\s*$/.exec(range) ?? [];
    return [Number(from), open ? ANY_COUNT : Number(to)];
  });
  return ranges.every(([from, to]) => from <= to)
    ? { column, tag, ranges: ranges.sort((a, b) => a[0] - b[0]) }
    : undefined;
}

export interface WhereClause {
  readonly column: string;
  readonly isNegated: boolean;
  readonly values: readonly string[];
}

/** Reads `status=approved,paid` or `status!=declined`. */
export function whereClause(clause: string): WhereClause | undefined {
  const [, column, not, list = ''] = /^([^=]*?)\s*(!?)=(?!=)(.*)$/s.exec(clause) ?? [];
  const values = list.split(',').map((value) => value.trim());
  return column && values.every(Boolean) ? { column, isNegated: not === '!', values } : undefined;
}
