import type { ReactNode } from 'react';
import type { GroupOrder, Page } from '../../../src/answers.ts';
import { useAnswer } from '../api.ts';
import { Choice } from '../parts/choice.tsx';
import { GroupTable } from '../parts/group-table.tsx';
import { Card, Heading } from '../parts/layout.tsx';
import { PersonLink, Steps } from '../parts/links.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { linkTo, useRoute } from '../route.ts';
import { counted, withCommas } from '../words.ts';

const ORDERS: Record<GroupOrder, string> = { name: 'By name', closest: 'Closest first', worst: 'Worst first' };

function PageCard({ list, empty, children }: { list: Page<unknown>; empty: string; children: ReactNode }): ReactNode {
  const { view, params } = useRoute();
  const { page, pages, total } = list;
  const linkToPage = (other: number): string | undefined =>
    other >= 1 && other <= pages ? linkTo(view, { ...params, page: other }) : undefined;
  const steps = (
    <div className="actions">
      <Steps what="page" previous={linkToPage(page - 1)} next={linkToPage(page + 1)} />
    </div>
  );
  return (
    <Card title={`Page ${withCommas(page)} of ${withCommas(pages)}`} aside={pages > 1 && steps} span={12}>
      {total > 0 ? children : <Empty>{empty}</Empty>}
    </Card>
  );
}

export function GroupsView({ order = 'name', page }: { order?: string; page?: string }): ReactNode {
  return (
    <Loaded answer={useAnswer('groups', { order, page }, { keep: true })}>
      {(list) => (
        <>
          <Heading title="Groups" lead={`${counted(list.total, 'group')}. A lower distance means more in common.`}>
            <Choice label="Order" param="order" options={ORDERS} value={order} />
          </Heading>
          <PageCard list={list} empty="There are no groups.">
            <GroupTable rows={list.rows} />
          </PageCard>
        </>
      )}
    </Loaded>
  );
}

export function UnplacedView({ page }: { page?: string }): ReactNode {
  return (
    <Loaded answer={useAnswer('unplaced', { page }, { keep: true })}>
      {(list) => (
        <>
          <Heading title="Unplaced" lead={`${counted(list.total, 'person is', 'people are')} in no group.`} />
          <PageCard list={list} empty="Everyone is in a group.">
            <table className="rows">
              <thead>
                <tr>
                  <th>Person</th>
                  <th>Reason</th>
                </tr>
              </thead>
              <tbody>
                {list.rows.map(({ id, reason }) => (
                  <tr key={id}>
                    <td>
                      <PersonLink id={id} />
                    </td>
                    <td>{reason}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </PageCard>
        </>
      )}
    </Loaded>
  );
}
