import { InputError, type Lists, pickLists, plainText } from '@convene/core';
import { CommonTag } from './common-tag.ts';
import type { RuleKind } from './rule.ts';

interface Shared {
  readonly name: string;
  readonly tags: Lists;
  readonly tagCount: number;
  /** A part has no use for them. */
  readonly texts: readonly string[];
}

const OWN_COLUMNS = ['group', 'user', 'reason', 'note', 'round'];

/** One tag of a column is common to the whole group. A blank suits any tag. */
export const share: RuleKind<Shared> = {
  name: 'share',
  state: ({ answers, settings }) =>
    [...new Set(settings.share)].map((name) => {
      if (OWN_COLUMNS.includes(plainText(name))) {
        throw new InputError(
          `--share ${name} would give the output a second column of that name. Rename it in --users.`,
        );
      }
      const column = answers.tags('--share', name);
      return { ...column, tagCount: column.texts.length };
    }),
  slice({ name, tags, tagCount }, members) {
    const picked = pickLists(tags, members);
    const suitsAll = new CommonTag(picked, tagCount, true).best([...members.keys()]).unsuited === 0;
    return suitsAll ? undefined : { name, tags: picked, tagCount, texts: [] };
  },
  bind({ name, tags, tagCount, texts }) {
    const common = new CommonTag(tags, tagCount, true);
    return {
      kind: 'constraint',
      label: `--share ${name}`,
      breach: common.breach,
      whyNot: (party) =>
        party.length > 1
          ? `must be together with people who have nothing in common in ${name}`
          : `has nothing in common in ${name} with anyone available`,
      shortcuts: common.shortcuts(),
      choice: {
        column: name,
        of(members) {
          const { tag, unsuited } = common.best(members);
          return unsuited === 0 ? (texts[tag] ?? null) : null;
        },
      },
    };
  },
};
