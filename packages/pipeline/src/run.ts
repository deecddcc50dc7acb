import { type Control, gatherUpTo, Random, seedFor } from '@convene/core';
import {
  type Draft,
  type DraftedPart,
  isFullOnly,
  type Part,
  RuleSet,
  type SizeRule,
  SMALLEST_GROUP,
  usualSize,
} from '@convene/grouping';
import { type Distance, type Space, spaceOf } from '@convene/similarity';
import { perform, type Runner } from '@convene/tasks';
import type { Problem } from './problem.ts';
import { applyToParts, type StepInput, type StepName, type StepResult } from './tasks/part-steps.ts';

export interface RunContext extends Control {
  /** With none, as within a region's task, this thread does every step. */
  readonly runner?: Runner;
  /** For a problem whose space is a caller's function. */
  readonly distance?: Distance;
  /** Starts the name of each batch. */
  readonly prefix?: string;
}

/** For a run within a run: it sets the names of its batches apart. */
export function named(context: RunContext, prefix: string): RunContext {
  return { ...context, prefix: `${context.prefix ?? ''}${prefix}-` };
}

/** How a further attempt differs from the first. */
export interface Retry {
  /** Those whom the best attempt so far left out, and for whom the soft rules give way. */
  readonly leftOutBefore?: ReadonlySet<number>;
  /** Areas that people float between are planned as one. */
  readonly isJoined?: boolean;
}

/** One step, applied to each of some pieces of work. */
interface Stage<Name extends StepName, Piece> {
  /** Unique within the run. */
  readonly name: string;
  readonly step: Name;
  readonly pieces: readonly Piece[];
  usersIn(piece: Piece): number;
  inputOf(piece: Piece, seed: number): StepInput<Name>;
  /** Called in any order. */
  accept(piece: Piece, result: StepResult<Name>, index: number): void;
}

// A part's costs, at two bytes a pair, then stay in a processor's second-level cache.
const PART_USERS = 800;
const LEAST_GROUPS_IN_PART = 4;
// Small parts travel together, up to about this many users, so that ten thousand villages are not as many tasks.
const TASK_USERS = 400;

/** What every step of one run shares: the problem, and the means to get tasks done. */
export class Run {
  readonly space: Space;
  readonly rules: RuleSet;
  readonly groupSize: number;
  /** About how many users a part holds. */
  readonly partUsers: number;
  /** No group may run short. */
  readonly fullOnly: boolean;
  /** The problem's, less a `minSize` that gives way. */
  readonly sizeRule: SizeRule & { readonly minSize: number };

  constructor(
    readonly problem: Problem,
    readonly context: RunContext,
    readonly retry: Retry = {},
  ) {
    this.space = spaceOf(problem.space, context.distance);
    this.rules = new RuleSet(problem.rules, this.space.size);
    this.groupSize = usualSize(problem.settings);
    this.fullOnly = isFullOnly(problem.settings);
    const least = problem.rules.find(({ kind, isSoft }) => kind === 'min-size' && !isSoft);
    this.sizeRule = { ...problem.settings, minSize: (least && problem.settings.minSize) ?? SMALLEST_GROUP };
    this.partUsers = Math.max(PART_USERS, LEAST_GROUPS_IN_PART * this.groupSize);
  }

  withProblem(problem: Problem): Run {
    return new Run(problem, this.context, this.retry);
  }

  partCount(users: number): number {
    return Math.max(1, Math.round(users / this.partUsers));
  }

  /** Whether the constraints leave room for a group with both the user and the party in it. */
  couldMeet(user: number, party: readonly number[], withSoft = false): boolean {
    const { rules, groupSize } = this;
    return withSoft
      ? rules.couldComplete([user], party, groupSize)
      : rules.admits([user], party, Math.max(0, groupSize - party.length - 1));
  }

  /** The same for the same name in every run with these settings. */
  seedFor(name: string, index = 0): number {
    return seedFor(this.problem.settings.seed, name, index);
  }

  randomFor(name: string, index = 0): Random {
    return Random.for(this.problem.settings.seed, name, index);
  }

  partOf(members: Int32Array, seed: number): Part {
    const { space, rules } = this;
    return { slice: space.slice(members), rules: rules.slice(members), seed, groupSize: this.groupSize };
  }

  /** Whoever waited last time or is pinned gives up their seat to nobody. */
  comesFirst(user: number): boolean {
    const { waited, pins } = this.problem;
    return waited[user] === 1 || (pins !== undefined && pins.groupOf[user] >= 0);
  }

  firstAmong(members: ArrayLike<number>): Uint8Array {
    const first = new Uint8Array(members.length);
    for (let at = 0; at < members.length; at++) first[at] = Number(this.comesFirst(members[at]));
    return first;
  }

  /** `members` has everyone of the drafts, and may have more. */
  draftedPartOf(members: readonly number[], drafts: readonly Draft[], isOnHand: boolean, seed: number): DraftedPart {
    const position = new Map(members.map((user, at) => [user, at]));
    const waited = this.firstAmong(members);
    return {
      ...this.partOf(Int32Array.from(members), seed),
      drafts: drafts.map(({ seats, members: users }) => ({
        seats,
        members: users.map((user) => position.get(user) ?? -1),
      })),
      terms: { spareSeats: this.groupSize, fullOnly: this.fullOnly, isOnHand, waited },
    };
  }

  /** What sets a stage of this run apart from the same stage of another attempt or round. */
  nameOf(stage: string): string {
    const { leftOutBefore, isJoined } = this.retry;
    return `${this.context.prefix ?? ''}${leftOutBefore ? 'relaxed-' : ''}${isJoined ? 'joined-' : ''}${stage}`;
  }

  async perform<Name extends StepName, Piece>(stage: Stage<Name, Piece>): Promise<void> {
    const { runner, ...control } = this.context;
    const { step, pieces } = stage;
    const name = this.nameOf(stage.name);
    const tasks = gatherUpTo(TASK_USERS, pieces.map(stage.usersIn));
    const inputOf = (task: number): Parameters<typeof applyToParts>[0] => ({
      step,
      inputs: tasks[task].map((piece) => stage.inputOf(pieces[piece], this.seedFor(name, piece))),
    });
    const accept = (results: unknown[], task: number): void => {
      for (const [at, piece] of tasks[task].entries())
        stage.accept(pieces[piece], results[at] as StepResult<Name>, piece);
    };
    if (!runner) for (const task of tasks.keys()) accept(applyToParts(inputOf(task)), task);
    else
      await perform<typeof applyToParts>(
        { ...control, runner },
        { name, step: 'applyToParts', count: tasks.length, inputOf, accept },
      );
  }
}
