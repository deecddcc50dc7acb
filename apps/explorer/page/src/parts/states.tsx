import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Refused } from '../api.ts';
import { linkTo } from '../route.ts';

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

export function Problem({ title, message, retry }: { title: string; message: string; retry?: () => void }): ReactNode {
  return (
    <div className="state" role="alert">
      <CircleAlert size={28} />
      <h2>{title}</h2>
      <p>{message}</p>
      {retry ? (
        <button type="button" className="button" onClick={retry}>
          Try again
        </button>
      ) : (
        <a className="button" href={linkTo('')}>
          Go to the overview
        </a>
      )}
    </div>
  );
}

/** Shows the answer once it has come, and until then that it is loading or has failed. */
export function Loaded<Answer>(props: {
  answer: UseQueryResult<Answer>;
  children: (data: Answer) => ReactNode;
}): ReactNode {
  const { data, error, refetch } = props.answer;
  if (data !== undefined) return props.children(data);
  if (error instanceof Refused) return <Problem title="Nothing here" message={error.message} />;
  if (error) return <Problem title="This could not be loaded" message={error.message} retry={() => refetch()} />;
  return (
    <div className="state loading" role="status">
      <span className="spinner" />
      Loading…
    </div>
  );
}
