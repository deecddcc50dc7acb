const PANEL = { width: 420, height: 250, left: 62, right: 26, top: 36, bottom: 44 };
const COLUMNS = 2;
const INK = '#1f2933';
const OURS = '#0b6bcb';
const THEIRS = '#c2410c';
const SECOND_TICKS = [0.5, 1, 2, 5, 10, 20, 50, 100];
const LABELS = { normal: 'default', baseline: 'native baseline' };

const text = (x, y, content, attributes = '') =>
  `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${attributes}>${content}</text>`;

function panelOf(title, runs) {
  const { width, height, left, right, top, bottom } = PANEL;
  const all = Object.values(runs);
  const [soonest, latest] = [
    Math.min(...all.map((run) => run.seconds)) / 1.5,
    Math.max(...all.map((run) => run.seconds)) * 1.5,
  ];
  const low = Math.floor(Math.min(...all.map((run) => run.distance)) * 200) / 200;
  const high = Math.ceil(Math.max(...all.map((run) => run.distance)) * 200 + 0.2) / 200;
  const x = (seconds) => left + ((width - left - right) * Math.log(seconds / soonest)) / Math.log(latest / soonest);
  const y = (distance) => top + ((height - top - bottom) * (high - distance)) / (high - low);

  const parts = [text(left, 20, title, 'font-weight="bold" font-size="14"')];
  for (let distance = low; distance < high + 1e-9; distance += 0.005) {
    parts.push(`<path d="M${left} ${y(distance).toFixed(1)}H${width - right}" stroke="#e4e7eb"/>`);
    parts.push(text(left - 6, y(distance) + 4, distance.toFixed(3), 'text-anchor="end"'));
  }
  for (const seconds of SECOND_TICKS.filter((tick) => tick >= soonest && tick <= latest)) {
    parts.push(text(x(seconds), height - bottom + 16, `${seconds} s`, 'text-anchor="middle"'));
  }
  parts.push(text(-(top + height - bottom) / 2, 14, 'mean distance', 'transform="rotate(-90)" text-anchor="middle"'));
  const line = ['low', 'normal', 'high'].map(
    (way) => `${x(runs[way].seconds).toFixed(1)},${y(runs[way].distance).toFixed(1)}`,
  );
  parts.push(`<polyline points="${line.join(' ')}" fill="none" stroke="${OURS}"/>`);
  for (const [way, { seconds, distance }] of Object.entries(runs)) {
    const colour = `fill="${way === 'baseline' ? THEIRS : OURS}"`;
    const isLeft = way === 'paper' || way === 'high';
    parts.push(`<circle cx="${x(seconds).toFixed(1)}" cy="${y(distance).toFixed(1)}" r="4" ${colour}/>`);
    parts.push(
      text(
        x(seconds) + (isLeft ? 0 : 7),
        y(distance) - 7,
        LABELS[way] ?? way,
        `${colour}${isLeft ? ' text-anchor="middle"' : ''}`,
      ),
    );
  }
  return parts.join('\n');
}

/** Distance against time, as SVG, with one panel for each `[title, runs]`. */
export function plotOf(cases) {
  const [width, height] = [COLUMNS * PANEL.width, Math.ceil(cases.length / COLUMNS) * PANEL.height];
  const panels = cases.map(([title, runs], at) => {
    const corner = `${(at % COLUMNS) * PANEL.width} ${Math.floor(at / COLUMNS) * PANEL.height}`;
    return `<g transform="translate(${corner})">\n${panelOf(title, runs)}\n</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="${INK}">`,
    '<title>Mean distance against the time of the whole process</title>',
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...panels,
    '</svg>\n',
  ].join('\n');
}
