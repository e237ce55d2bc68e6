import type { ByteString } from '../byte-string.ts';
import type { Finding, Range } from './checker.ts';

const MAX_BYTES_SCANNED = 1 << 16;
const MIN_LIKENESS = 0.25;

/** The line of the searched text that is most like the text of a pattern that was not found. */
export function nearestMiss({ searched, match, failure }: Finding, input: ByteString): Range | undefined {
  if (match || !failure) return undefined;
  const wanted = bytePairs(failure.steps.map((step) => (step.kind === 'text' ? step.text : '')).join(''));
  const text = input.slice(searched.start, Math.min(searched.end, searched.start + MAX_BYTES_SCANNED));
  let best: Range | undefined;
  let bestLikeness = MIN_LIKENESS;
  for (const line of text.matchAll(/[^ \t\n].*/g)) {
    const found = bytePairs(line[0]);
    const shared = [...wanted].filter((pair) => found.has(pair)).length;
    // A pattern is often only part of a line, so what the line has besides counts for little.
    const likeness = shared / (wanted.size + (found.size - shared) / 20);
    if (likeness > bestLikeness) {
      bestLikeness = likeness;
      best = { start: searched.start + line.index, end: searched.start + line.index + line[0].length };
    }
  }
  return best;
}

function bytePairs(text: ByteString): Set<string> {
  const padded = ` ${text.toLowerCase()} `;
  return new Set(Array.from({ length: text.length + 1 }, (_, index) => padded.slice(index, index + 2)));
}
