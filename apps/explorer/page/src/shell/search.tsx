import { useCombobox } from 'downshift';
import { MapPin, Search as SearchIcon, User, Users } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Match } from '../../../src/answers.ts';
import { useAnswer } from '../api.ts';
import { linkTo } from '../route.ts';

const ICONS = { person: <User size={16} />, group: <Users size={16} />, venue: <MapPin size={16} /> };

function linkOf({ kind, id }: Match): string {
  return kind === 'venue' ? linkTo('clusters', { venue: id }) : linkTo(kind, { id });
}

export function Search(): ReactNode {
  const [text, setText] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const hasText = text.trim() !== '';
  const answer = useAnswer('search', { text }, { keep: true, enabled: hasText });
  const matches = hasText ? [...(answer.data ?? [])] : [];

  function open(match: Match | null | undefined): void {
    if (!match) return;
    location.assign(linkOf(match));
    setText('');
  }

  const { isOpen, highlightedIndex, getInputProps, getItemProps, getLabelProps, getMenuProps } = useCombobox({
    items: matches,
    inputValue: text,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    itemToString: (match) => match?.label ?? '',
    // Leaving the box must not open whatever happens to be highlighted.
    stateReducer: (_, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputBlur ? { ...changes, selectedItem: null } : changes,
    onSelectedItemChange: ({ selectedItem }) => open(selectedItem),
  });

  useEffect(() => {
    function focusOnSlash(event: KeyboardEvent): void {
      if (event.key !== '/' || event.target === input.current || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      input.current?.focus();
    }
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  const inputProps = getInputProps({
    ref: input,
    onChange: (event) => setText(event.currentTarget.value),
    onKeyDown(event) {
      // A quick Enter means what was typed, though the list still shows the matches of less.
      if (event.key !== 'Enter' || !answer.isFetching) return;
      Object.assign(event, { preventDownshiftDefault: true });
      answer.refetch({ cancelRefetch: false }).then(({ data }) => open(data?.[0]));
    },
  });
  return (
    <search className="search">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: downshift ties it to the input. */}
      <label {...getLabelProps()} className="unseen">
        Search people, groups and venues
      </label>
      <SearchIcon size={16} />
      <input {...inputProps} placeholder="Find a person, group or venue" spellCheck={false} maxLength={200} />
      <kbd aria-hidden>/</kbd>
      <div className="matches" hidden={!isOpen || !hasText}>
        <ul {...getMenuProps()}>
          {matches.map((match, index) => (
            <li key={linkOf(match)} {...getItemProps({ item: match, index })} data-active={index === highlightedIndex}>
              {ICONS[match.kind]}
              <bdi className="clip">{match.label}</bdi>
              <bdi className="clip muted">{match.detail}</bdi>
            </li>
          ))}
        </ul>
        {matches.length === 0 && (
          <p role="status">{answer.error?.message ?? (answer.isFetching ? 'Searching…' : 'Nothing matches.')}</p>
        )}
      </div>
    </search>
  );
}
