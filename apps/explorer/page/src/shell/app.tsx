import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { apiUrl } from '../api.ts';
import icon from '../icon.svg';
import { Problem } from '../parts/states.tsx';
import { linkTo, type Route, useRoute } from '../route.ts';
import { ClustersView } from '../views/clusters.tsx';
import { GroupView } from '../views/group.tsx';
import { GroupsView, UnplacedView } from '../views/lists.tsx';
import { OverviewView } from '../views/overview.tsx';
import { PersonView } from '../views/person.tsx';
import { Search } from './search.tsx';
import { ThemeSwitch } from './theme-switch.tsx';

const VIEWS = new Map<string, (params: Route['params']) => ReactNode>([
  ['', () => <OverviewView />],
  ['groups', ({ order, page }) => <GroupsView order={order} page={page} />],
  ['unplaced', ({ page }) => <UnplacedView page={page} />],
  ['group', ({ id, signal }) => <GroupView id={id} signal={signal} />],
  ['person', ({ id, method }) => <PersonView id={id} method={method} />],
  ['clusters', ({ venue, at }) => <ClustersView venue={venue} at={at} />],
]);

const TABS = [
  { label: 'Overview', views: ['', 'unplaced'] },
  { label: 'Groups', views: ['groups', 'group', 'person'] },
  { label: 'Venue clusters', views: ['clusters'] },
];

export function App(): ReactNode {
  const { view, params } = useRoute();
  const main = useRef<HTMLElement>(null);
  const subject = `${view} ${params.id}`;
  const shown = useRef(subject);

  // As after loading a new page, reading and tabbing start again from the top of the content.
  useEffect(() => {
    if (shown.current === subject) return;
    shown.current = subject;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [subject]);

  return (
    <>
      <header className="top">
        <button type="button" className="button skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        <a className="brand" href={linkTo('')}>
          <img src={icon} alt="" width={26} height={26} />
          <span>Convene</span>
        </a>
        <nav aria-label="Views">
          {TABS.map(({ label, views }) => (
            <a key={label} href={linkTo(views[0])} aria-current={views.includes(view) ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <Search />
        <a className="button download" href={apiUrl('groups.csv')} aria-label="Download all groups as CSV">
          <Download size={16} />
          <span>CSV</span>
        </a>
        <ThemeSwitch />
      </header>
      <main ref={main} tabIndex={-1}>
        <div key={subject} className="view">
          {VIEWS.get(view)?.(params) ?? <Problem title="Nothing here" message="The explorer has no such view." />}
        </div>
      </main>
      <footer>
        Homes and private venues appear only as areas. Figures for a group, a pair or a person measure from area to
        area.
      </footer>
    </>
  );
}
