import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { linkTo } from '../route.ts';

export function PersonLink({ id, method }: { id: string; method?: string }): ReactNode {
  return (
    <a className="clip" href={linkTo('person', { id, method })} title={id}>
      <bdi>{id}</bdi>
    </a>
  );
}

export function GroupLink({ name }: { name: string }): ReactNode {
  return (
    <a className="clip" href={linkTo('group', { id: name })}>
      Group <bdi>{name}</bdi>
    </a>
  );
}

/** Arrows to the previous and the next `what`. One without a link is greyed out. */
export function Steps({ what, previous, next }: { what: string; previous?: string; next?: string }): ReactNode {
  const steps = [
    { label: `Previous ${what}`, href: previous, icon: <ChevronLeft size={16} /> },
    { label: `Next ${what}`, href: next, icon: <ChevronRight size={16} /> },
  ];
  return steps.map(({ label, href, icon }) =>
    href ? (
      <a key={label} className="button square" href={href} aria-label={label}>
        {icon}
      </a>
    ) : (
      <span key={label} className="button square off">
        {icon}
      </span>
    ),
  );
}
