import { type Control, isInputError } from '@convene/core';
import { checkInput, type Input, type InputCheck as ReadCheck } from '@convene/ingest';
import { forecast } from '@convene/pipeline';
import { type GroupSettings, resolveGiven, similarityOptions } from '@convene/settings';
import { participantsOf } from './problem/participants.ts';
import { poseNetwork } from './problem/pose.ts';
import { unusedColumnNotes } from './results/unused-columns.ts';

/** What `group` would set out to make, found by counting. The search may seat fewer. */
export interface Plan {
  /** Those who take part. */
  readonly users: number;
  readonly groups: number;
  /** How many groups have each size. */
  readonly sizes: Record<number, number>;
  readonly withoutSeat: number;
}

export interface InputCheck extends ReadCheck {
  /** Null if nobody takes part, or the options are refused. */
  readonly plan: Plan | null;
  /** As in the summary of a run. */
  readonly shortfalls: readonly string[];
  readonly blanks: Record<string, number>;
}

type Outlook = Pick<InputCheck, 'missingSignals' | 'plan' | 'shortfalls' | 'blanks' | 'notes' | 'refusal'>;

function outlookFor(input: Input, settings: GroupSettings): Outlook {
  const posed = poseNetwork(input, settings);
  const users = posed.users.length;
  const known = {
    missingSignals: posed.space.missing,
    blanks: Object.fromEntries(posed.answers.blanks),
    notes: [...posed.notes, ...unusedColumnNotes(posed)],
  };
  if (users === 0) return { ...known, plan: null, shortfalls: [] };
  const { sizes: planned, withoutSeat, shortfalls } = forecast(posed.problem);
  const sizes: Plan['sizes'] = {};
  for (const size of planned) sizes[size] = (sizes[size] ?? 0) + 1;
  return { ...known, plan: { users, groups: planned.length, sizes, withoutSeat }, shortfalls };
}

/** Options that `group` would refuse are no reason to keep back how the files were read. */
function outlookOrRefusal(input: Input, settings: GroupSettings): Outlook {
  try {
    return outlookFor(input, settings);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const { space } = participantsOf(input, resolveGiven(similarityOptions, {}));
    return { missingSignals: space.missing, blanks: {}, notes: [], plan: null, shortfalls: [], refusal: error.message };
  }
}

/** Reads the input as every other job does, and says how it was understood and what `group` would plan. */
export async function check(settings: GroupSettings, { signal, onProgress }: Control): Promise<InputCheck> {
  const { input, check: tables } = await checkInput(settings, { signal, onProgress });
  const outlook = outlookOrRefusal(input, settings);
  return {
    ...tables,
    ...outlook,
    notes: [...tables.notes, ...outlook.notes],
    refusal: tables.refusal ?? outlook.refusal,
  };
}
