import type { ReactNode } from 'react';
import type { Place } from '../../../src/answers.ts';
import { placeDetail, placeTitle } from '../words.ts';

export interface PlaceEntry {
  readonly place: Place;
  readonly note?: string;
  /** Stands at the right. */
  readonly figure?: string;
}

interface PlaceListProps {
  entries: readonly PlaceEntry[];
  /** Numbers the places as their pins are numbered. */
  ranked?: boolean;
  picked?: string;
  onPick: (id: string) => void;
}

export function PlaceList({ entries, ranked, picked, onPick }: PlaceListProps): ReactNode {
  return (
    <ol className="entries">
      {entries.map(({ place, note, figure }, at) => (
        <li key={place.id}>
          <button type="button" className="entry" aria-pressed={place.id === picked} onClick={() => onPick(place.id)}>
            {ranked && <span className="rank">{at + 1}</span>}
            <span className="words">
              <span className="clip">
                <bdi className="name">{placeTitle(place)}</bdi> <bdi className="muted">{placeDetail(place)}</bdi>
              </span>
              {note && <span className="muted">{note}</span>}
            </span>
            {figure && <span className="number muted">{figure}</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}
