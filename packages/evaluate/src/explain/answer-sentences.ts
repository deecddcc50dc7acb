import { counted, listed } from '@convene/core';
import type { AnswerGround, OwnGroup } from './explanation.ts';
import { share, sharedWith } from './mate-words.ts';

type Ground<Kind> = Extract<AnswerGround, { kind: Kind }>;

function numbers(
  { answered, span, widestGap, meanGap }: Ground<'numbers'>,
  isUnlike: boolean,
  group: OwnGroup,
): string {
  const mates = share(answered, group);
  if (span === 0) return `they are the same as ${mates}`;
  return `the group spans ${span}, and they differ from ${mates} by ${isUnlike ? `${meanGap} on average` : `at most ${widestGap}`}`;
}

function tags({ answered, sharing, tags: shared }: Ground<'tags'>, isUnlike: boolean, group: OwnGroup): string {
  if (sharing === 0)
    return `they have nothing in common with ${answered < group.size - 1 ? share(answered, group) : 'any mate'}`;
  if (isUnlike && sharing < answered) return `they have nothing in common with ${share(answered - sharing, group)}`;
  return `they share ${sharedWith(shared, group)}`;
}

function scores({ scored, scores: named }: Ground<'scores'>): string {
  if (scored === 0) return '--affinity is neither for nor against any of their mates.';
  const rest = scored > named.length ? [`no higher with ${counted(scored - named.length, 'other')}`] : [];
  return `--affinity scores them ${listed([...named.map(({ user, score }) => `${score} with ${user}`), ...rest])}.`;
}

/** What a signal from answers says of the person and their mates. `column` is the one that it reads. */
export function answerSentence(signal: string, column: string, group: OwnGroup): string {
  const ground = group.answers[signal];
  if (ground.kind === 'scores') return scores(ground);
  if (ground.answered === 0) return `No mate gave an answer in ${column}.`;
  const isUnlike = signal.startsWith('unlike ');
  const said = ground.kind === 'numbers' ? numbers(ground, isUnlike, group) : tags(ground, isUnlike, group);
  const blanks = group.size - 1 - ground.answered;
  return `In ${column}, ${said}${blanks > 0 ? `; ${counted(blanks, 'mate')} left it blank` : ''}.`;
}
