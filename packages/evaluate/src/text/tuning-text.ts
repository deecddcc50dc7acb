import { counted, listed } from '@convene/core';
import type { Tuning } from '../results.ts';
import type { Candidate } from '../tune/tune.ts';
import { figure, page, presentSignals, sampleText, textTable } from './layout.ts';

function toPaste(heading: string, { flag, weights }: Candidate): string {
  const yaml = Object.entries(weights).map((entry) => entry.join(': '));
  return [heading, `  ${flag}`, `  weights: { ${yaml.join(', ')} }`].join('\n');
}

/** The best weightings, and the settings for two of them. */
export function tuningText(tuning: Tuning): string {
  const { best, balanced, current, random, minWeight } = tuning;
  const signals = presentSignals(tuning);
  const row = (label: string, { silhouette, weights, bySignal }: Candidate): string[] => [
    label,
    figure(silhouette),
    ...signals.map((signal) => `${figure(weights[signal], 2)} (${figure(bySignal[signal])})`),
  ];
  const ignored = signals.filter((signal) => best[0].weights[signal] === 0);
  return page(
    `Tried ${counted(tuning.tried, 'weighting')} on ${sampleText(tuning.sample)}.`,
    textTable("Each signal's weight, and in brackets its mean distance in the groups", [
      ['', 'silhouette', ...signals],
      ...best.map((candidate, rank) => row(`${rank + 1}`, candidate)),
      row('balanced', balanced),
      row('current', current),
      ['random', '', ...signals.map((signal) => `(${figure(random.bySignal[signal])})`)],
    ]),
    toPaste(
      `The highest silhouette${ignored.length > 0 ? `, which ignores ${listed(ignored)}` : ''}, as a flag or for a settings file:`,
      best[0],
    ),
    balanced.flag !== best[0].flag && toPaste(`The highest that gives every signal at least ${minWeight}:`, balanced),
  );
}
