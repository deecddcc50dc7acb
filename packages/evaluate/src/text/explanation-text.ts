import type { UserExplanation } from '../results.ts';
import { figure, page, presentSignals, textTable } from './layout.ts';

/** The sentences, and the figures behind them. */
export function explanationText(explanation: UserExplanation): string {
  const { sentences, group, toAnyone, weights } = explanation;
  const signals = presentSignals(explanation);
  const social = (...cells: string[]): string[] => (signals.includes('social') ? cells : []);
  return page(
    sentences.join('\n'),
    group &&
      signals.length > 0 &&
      textTable('Distance by signal', [
        ['signal', 'weight', 'to mates', 'to anyone'],
        ...signals.map((signal) => [
          signal,
          ...[weights, group.bySignal, toAnyone?.bySignal].map((values) => figure(values?.[signal], 2)),
        ]),
      ]),
    group &&
      textTable(group.mates.length < group.size - 1 ? 'Closest mates' : 'Mates', [
        ['user', 'distance', ...social('friend', 'friends in common')],
        ...group.mates.map(({ user, distance, friend, commonFriends }) => [
          user,
          figure(distance, 2),
          ...social(friend ? 'yes' : 'no', `${commonFriends}`),
        ]),
      ]),
  );
}
