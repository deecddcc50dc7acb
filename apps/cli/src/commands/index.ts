import type { CommandSpec } from '../command.ts';
import { checkCommand } from './check.ts';
import { coordinator } from './coordinator.ts';
import { demo } from './demo.ts';
import { evaluateGroups, explain, tune } from './evaluate-groups.ts';
import { evaluatePeople, evaluatePlaces } from './evaluate-recommendations.ts';
import { explore } from './explore.ts';
import { group } from './group.ts';
import { meetups, people, places } from './recommend.ts';
import { runs } from './runs.ts';
import { worker } from './worker.ts';

/** In the order of `convene --help`. */
export const COMMANDS: readonly CommandSpec[] = [
  demo,
  group,
  explore,
  places,
  people,
  meetups,
  explain,
  tune,
  evaluateGroups,
  evaluatePlaces,
  evaluatePeople,
  checkCommand,
  worker,
  coordinator,
  ...runs,
];

/** What the commands that only hold subcommands are for. */
export const FAMILIES: Readonly<Record<string, string>> = {
  evaluate: 'measure how good groups or recommendations are',
  runs: 'list, start, cancel and retry the runs of a cluster',
};
