// Hard rules that `--soft` lets give way.
import { InputError, listed, plainText } from '@convene/core';
import { kindOf, type StatedRule } from './kinds.ts';
import { released } from './released.ts';

/** `count`, `count:host` and `count:host=yes:1` all name `--count host=yes:1`. */
function namesOf(label: string): string[] {
  const [, option, use] = /^--(\S+) ?(.*)$/s.exec(label) ?? [];
  return use ? [option, `${option}:${use.split('=')[0]}`, `${option}:${use}`] : [option];
}

/** Marks the rules that are named. A name that matches none is refused, since it may be a slip. */
export function markSoft(stated: readonly StatedRule[], names: readonly string[]): StatedRule[] {
  if (names.length === 0) return [...stated];
  const loose = (name: string): string => plainText(name).replaceAll('-', '');
  const known = stated.map((rule) =>
    [kindOf(rule).bind(rule.data)]
      .flat()
      .filter(({ kind }) => kind !== 'objective')
      .flatMap(({ label }) => namesOf(label)),
  );
  const matches = (own: string[], name: string): boolean => own.some((one) => loose(one) === loose(name));
  const stray = names.find((name) => !known.some((own) => matches(own, name)));
  if (stray !== undefined) {
    const choices = listed(
      [...new Set(known.flatMap((own) => own.slice(0, 2)))].filter((name) => !/:[\d.]+$/.test(name)),
      'or',
    );
    throw new InputError(`--soft ${stray} names no hard rule of this run.${choices && ` It may be ${choices}.`}`);
  }
  return stated.map((rule, at) => (names.some((name) => matches(known[at], name)) ? { ...rule, isSoft: true } : rule));
}

/** The rules with none giving way. */
export function holdFast(stated: readonly StatedRule[]): StatedRule[] {
  return stated.map(({ kind, data }) => ({ kind, data }));
}

/** The rules once the soft ones give way. A soft bond does so only for the parties of those who were `leftOut`. */
export function giveWay(stated: readonly StatedRule[], leftOut: ReadonlySet<number>): StatedRule[] {
  return stated.flatMap((rule) => {
    const { release, bind } = kindOf(rule);
    if (!rule.isSoft || !release) return [rule];
    const parties = [bind(rule.data)].flat().flatMap((bound) => (bound.kind === 'bond' ? [bound.labels] : []));
    const loosened = parties.map((labels) => ({
      kind: released.name,
      data: labels.map((label, user) => (leftOut.has(user) ? label : -1)),
    }));
    return [{ kind: rule.kind, data: release(rule.data, leftOut) }, ...loosened];
  });
}
