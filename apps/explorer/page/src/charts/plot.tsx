import { type PlotOptions, plot } from '@observablehq/plot';
import { type ReactNode, useLayoutEffect, useRef } from 'react';

const LEAST_WIDTH = 240;

/** Draws a chart as wide as its box, again whenever that changes. `label` says in words what it shows. */
export function Chart({ label, options }: { label: string; options: PlotOptions }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (element.clientWidth === width) return;
      width = element.clientWidth;
      const chart = plot({ ...options, width: Math.max(LEAST_WIDTH, width) });
      chart.setAttribute('aria-hidden', 'true');
      element.replaceChildren(chart);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [options]);
  return <div ref={box} className="chart" role="img" aria-label={label} style={{ height: options.height }} />;
}
