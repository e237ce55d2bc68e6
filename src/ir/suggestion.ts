import type { Registry } from './dialect.ts';

/** Longer names are not typed by hand, and comparing them would be slow. */
const LONGEST_NAME = 100;

/** Insertions, deletions, substitutions and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], twoBack[j - 2] + 1);
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length];
}

/** The first of the nearest candidates, if `name` is close enough to be a slip for it. */
export function closestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  let best: string | undefined;
  let limit = Math.min(Math.floor(name.length / 3), 3);
  for (const candidate of candidates) {
    if (limit === 0) break;
    if (candidate === name || Math.abs(candidate.length - name.length) > limit) continue;
    const distance = editDistance(name, candidate);
    if (distance <= limit) [best, limit] = [candidate, distance - 1];
  }
  return best;
}

/** The text of a note, if there is a name to suggest. */
export function didYouMean(name: string, candidates: Iterable<string>): string | undefined {
  const closest = closestName(name, candidates);
  return closest && `did you mean '${closest}'?`;
}

/** Also finds the op that `name` is, but for its dialect. */
export function suggestOp(registry: Registry, name: string): string | undefined {
  const names = registry.dialects.flatMap(({ ops = [] }) => ops.map((op) => op.name));
  const mnemonic = name.slice(name.indexOf('.'));
  const namesake = names.find((candidate) => candidate.endsWith(mnemonic) && mnemonic.startsWith('.'));
  return didYouMean(name, names) ?? (namesake && `did you mean '${namesake}'?`);
}
