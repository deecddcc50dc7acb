import { type ReactNode, useEffect } from 'react';

export function Heading(props: { title: string; lead?: ReactNode; children?: ReactNode }): ReactNode {
  useEffect(() => {
    document.title = `${props.title} · Convene`;
  }, [props.title]);
  return (
    <div className="heading">
      <div>
        <h1>{props.title}</h1>
        {props.lead && <p>{props.lead}</p>}
      </div>
      {props.children && <div className="actions">{props.children}</div>}
    </div>
  );
}

interface CardProps {
  title: string;
  hint?: ReactNode;
  /** Stands beside the title. */
  aside?: ReactNode;
  /** Twelfths of a wide screen. */
  span: number;
  children: ReactNode;
}

export function Card({ title, hint, aside, span, children }: CardProps): ReactNode {
  return (
    <section className="card" aria-label={title} style={{ gridColumnEnd: `span ${span}` }}>
      <header>
        <div>
          <h2>{title}</h2>
          {hint && <p>{hint}</p>}
        </div>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function Figures({ figures }: { figures: { label: string; value: string; note: string }[] }): ReactNode {
  return (
    <dl className="figures">
      {figures.map(({ label, value, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="value clip">{value}</dd>
          <dd className="muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each key is the class of a swatch. */
export function Legend({ entries }: { entries: Record<string, string> }): ReactNode {
  return (
    <ul className="legend">
      {Object.entries(entries).map(([swatch, label]) => (
        <li key={swatch}>
          <span className={`swatch ${swatch}`} />
          {label}
        </li>
      ))}
    </ul>
  );
}

/** A box that scrolls, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus.
    <section className="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
