import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import type { Overview, SignalRow } from '../../../src/answers.ts';
import { counted, percent, signalLabel, withCommas } from '../words.ts';
import { Chart } from './plot.tsx';

const OURS = 'var(--accent)';
const RANDOM = 'var(--random)';
const HEIGHT = 250;
const MOST_SIZE_LABELS = 12;
const SIGNAL_HEIGHT = 44;
const LONGEST_SIGNAL_LABEL = 20;
const LETTER_WIDTH = 7;

type Bin = Overview['spread'][number];

const countAxis = {
  label: null,
  grid: true,
  ticks: 4,
  tickSize: 0,
  tickFormat: (count: number) => (Number.isInteger(count) ? withCommas(count) : ''),
};

export function SpreadChart({ spread }: Pick<Overview, 'spread'>): ReactNode {
  const bars = { x1: 'from', x2: 'to', insetLeft: 0.5, insetRight: 0.5 };
  const title = ({ from, to, groups, random }: Bin): string =>
    `${from.toFixed(2)} to ${to.toFixed(2)}\n${counted(groups, 'group')}\n${counted(random, 'random group')}`;
  const range = (key: 'groups' | 'random'): string => {
    const filled = spread.filter((bin) => bin[key] > 0);
    return `from ${filled[0].from} to ${filled.at(-1)?.to}`;
  };
  const options = {
    height: HEIGHT,
    marginLeft: 44,
    marginBottom: 40,
    x: { label: 'Mean distance within a group', labelAnchor: 'center', labelArrow: false, nice: true, tickSpacing: 70 },
    y: { ...countAxis, nice: true },
    marks: [
      Plot.rectY(spread, { ...bars, y2: 'random', fill: RANDOM, fillOpacity: 0.7 }),
      Plot.rectY(spread, { ...bars, y2: 'groups', fill: OURS, fillOpacity: 0.85 }),
      Plot.tip(spread, Plot.pointerX({ x1: 'from', x2: 'to', y: (bin) => Math.max(bin.groups, bin.random), title })),
    ],
  } satisfies Plot.PlotOptions;
  return (
    <Chart label={`Distances run ${range('groups')}, and in random groups ${range('random')}.`} options={options} />
  );
}

export function SignalChart({ signals }: Pick<Overview, 'signals'>): ReactNode {
  const y = 'signal';
  // A column's name may be a whole question from a form.
  const clipped = (text: string): string =>
    text.length > LONGEST_SIGNAL_LABEL ? `${text.slice(0, LONGEST_SIGNAL_LABEL - 1)}…` : text;
  const labelOf = ({ signal, weight }: SignalRow): string =>
    `${clipped(signalLabel(signal))}\nweight ${percent(weight)}`;
  const labels = signals.map(labelOf);
  const widest = Math.max(...labels.flatMap((label) => label.split('\n')).map(({ length }) => length));
  const barsOf = (x: 'distance' | 'random', fill: string, dy: number): Plot.Markish[] => [
    Plot.ruleY(signals, { y, x, dy, stroke: fill, strokeWidth: 13 }),
    Plot.text(signals, { y, x, dy, dx: 6, textAnchor: 'start', text: (row) => row[x].toFixed(3) }),
  ];
  const options = {
    height: Math.max(HEIGHT, SIGNAL_HEIGHT * signals.length),
    marginLeft: 12 + LETTER_WIDTH * widest,
    marginRight: 44,
    marginTop: 4,
    marginBottom: 4,
    x: { domain: [0, 1], axis: null },
    y: { domain: signals.map(({ signal }) => signal), label: null },
    marks: [
      Plot.axisY({ tickSize: 0, lineHeight: 1.3, tickFormat: (_, at) => labels[at] }),
      barsOf('distance', OURS, -8),
      barsOf('random', RANDOM, 8),
    ],
  };
  const label = signals.map(({ signal, distance, random }) => `${signal} ${distance}, at random ${random}`).join('; ');
  return <Chart label={label} options={options} />;
}

export function SizeChart({ sizes }: Pick<Overview, 'sizes'>): ReactNode {
  const present = sizes.map(({ size }) => size);
  // Empty neighbours keep a lone bar from filling the chart.
  const around = [present[0] - 2, present[0] - 1, Math.max(...present) + 1, Math.max(...present) + 2];
  const domain = [...present, ...around].filter((size) => size > 0).sort((a, b) => a - b);
  const every = Math.ceil(domain.length / MOST_SIZE_LABELS);
  const options = {
    height: HEIGHT,
    marginLeft: 44,
    marginBottom: 40,
    x: {
      type: 'band',
      domain,
      label: 'Members',
      tickSize: 0,
      padding: 0.25,
      ticks: domain.filter((_, at) => at % every === 0),
    },
    y: countAxis,
    marks: [
      Plot.barY(sizes, { x: 'size', y: 'groups', fill: OURS, ry2: 2 }),
      every === 1
        ? Plot.text(sizes, { x: 'size', y: 'groups', text: ({ groups }) => withCommas(groups), dy: -9 })
        : null,
    ],
  } satisfies Plot.PlotOptions;
  return (
    <Chart
      label={sizes.map(({ size, groups }) => `${counted(groups, 'group')} of ${size}`).join(', ')}
      options={options}
    />
  );
}
