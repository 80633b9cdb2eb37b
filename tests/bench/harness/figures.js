// The benchmark's arithmetic, and the rows of its table.

export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** One ratio a round, so that a machine whose speed drifts weighs on both sides alike. */
export function ratios(above, below) {
  return above.map((value, round) => value / below[round]);
}

/** Three significant digits, or a whole number where that has more. */
export function number(value) {
  const digits = Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString('en-US', digits);
}

/** The median, and then the least and the most where they differ. `unit` includes its space. */
export function summary(values, unit = '') {
  const [least, most] = [number(Math.min(...values)), number(Math.max(...values))];
  return `${number(median(values))}${unit}${least === most ? '' : ` (${least}–${most})`}`;
}

export const atMost = (limit) => ({ words: 'at most', limit, holds: (value) => value <= limit });
export const atLeast = (limit) => ({ words: 'at least', limit, holds: (value) => value >= limit });
export const under = (limit) => ({ words: 'under', limit, holds: (value) => value < limit });

/** A row of the table, judged on the median of `values`. With no target it only informs. */
export function row(what, values, unit, target) {
  if (values.length === 0 || !values.every(Number.isFinite)) throw new Error(`no figure for "${what}"`);
  const figure = summary(values, unit);
  if (!target) return { what, figure, target: '', outcome: '' };
  const outcome = target.holds(median(values)) ? 'met' : 'missed';
  return { what, figure, target: `${target.words} ${number(target.limit)}${unit}`, outcome };
}

export function table(rows) {
  const lines = rows.map(({ what, figure, target, outcome }) => [what, figure, target, outcome]);
  return [['what', 'figure', 'target', 'outcome'], Array(4).fill('---'), ...lines]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
