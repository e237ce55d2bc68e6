import type { ByteString } from '../byte-string.ts';
import { type Automaton, NEWLINE, type State } from './automaton.ts';

/** A pattern is a row of steps. Boundary `i` is where step `i` begins, and the last boundary is where the match ends. */
export type Step =
  | { kind: 'text'; text: ByteString }
  | { kind: 'regex'; automaton: Automaton }
  /** The same text as between two earlier boundaries. */
  | { kind: 'echo'; from: number; to: number };

/**
 * Finds the POSIX match and returns its boundaries: the leftmost match, then the longest, then the one whose earlier
 * steps are longest. JavaScript's regexes prefer other matches, and can take exponential time to fail.
 *
 * Text steps are compared with `folded`, which is `text` in lower case when case is ignored.
 */
export function search(steps: readonly Step[], text: ByteString, folded: ByteString): number[] | undefined {
  let required = '';
  for (const step of steps) if (step.kind === 'text' && step.text.length > required.length) required = step.text;
  const prefix = steps[0]?.kind === 'text' ? steps[0].text : '';
  const staysOnLine = !steps.some(matchesNewline);
  const explorer = new Explorer(steps, text, folded);
  for (let start = 0, requiredAt = -1; start <= text.length; start++) {
    if (start > requiredAt) {
      requiredAt = folded.indexOf(required, start);
      if (requiredAt < 0) return undefined;
      if (staysOnLine) start += text.slice(start, requiredAt).lastIndexOf('\n') + 1;
    }
    start = folded.indexOf(prefix, start);
    if (start < 0) return undefined;
    const boundaries = explorer.longestMatchAt(start);
    if (boundaries) return boundaries;
  }
  return undefined;
}

function matchesNewline(step: Step): boolean {
  return step.kind === 'text' ? step.text.includes('\n') : step.kind === 'regex' && step.automaton.matchesNewline;
}

/**
 * Tries the ways to match in order of preference, and remembers where it has been: a way that comes to a place already
 * seen can only end as a better way did. That keeps a search linear in the text, unless it has echoes.
 */
class Explorer {
  private readonly steps: readonly Step[];
  private readonly text: ByteString;
  private readonly folded: ByteString;
  /** For a boundary that echoes read, the last of those echoes. What was seen up to it is void once it moves. */
  private readonly lastEcho: number[] = [];
  /** By step, then by position from `base`: whether the step began there, and its automaton's last state there. */
  private begun: boolean[][] = [];
  private trails: State[][] = [];
  private base = 0;
  private furthest = -1;

  constructor(steps: readonly Step[], text: ByteString, folded: ByteString) {
    this.steps = steps;
    this.text = text;
    this.folded = folded;
    steps.forEach((step, index) => {
      if (step.kind === 'echo') this.lastEcho[step.from] = this.lastEcho[step.to] = index;
    });
  }

  longestMatchAt(start: number): number[] | undefined {
    if (start > this.furthest) {
      this.base = start;
      this.begun = [];
      this.trails = [];
    }
    let best: number[] | undefined;
    const boundaries: number[] = [];
    // For each boundary, the positions that are left to try, in rising order.
    const candidates = [[start]];
    while (candidates.length > 0) {
      const index = candidates.length - 1;
      const position = candidates[index].pop();
      if (position === undefined) {
        candidates.pop();
        continue;
      }
      boundaries[index] = position;
      if (index === this.steps.length) {
        if (!best || position > best[index]) best = [...boundaries];
      } else if (this.begin(index, position)) {
        candidates.push(this.ends(index, boundaries));
      }
    }
    return best;
  }

  /** Returns false if the step has begun at this position before. */
  private begin(index: number, position: number): boolean {
    this.begun[index] ??= [];
    if (this.begun[index][position - this.base]) return false;
    this.begun[index][position - this.base] = true;
    this.furthest = Math.max(this.furthest, position);
    for (let stale = index; stale < (this.lastEcho[index] ?? 0); stale++) {
      this.trails[stale] = [];
      this.begun[stale + 1] = [];
    }
    return true;
  }

  private ends(index: number, boundaries: readonly number[]): number[] {
    const step = this.steps[index];
    const start = boundaries[index];
    if (step.kind === 'regex') return this.run(step.automaton, index, start);
    if (step.kind === 'text') return this.folded.startsWith(step.text, start) ? [start + step.text.length] : [];
    const echoed = this.text.slice(boundaries[step.from], boundaries[step.to]);
    return this.text.startsWith(echoed, start) ? [start + echoed.length] : [];
  }

  private run(automaton: Automaton, index: number, start: number): number[] {
    const { text, base } = this;
    this.trails[index] ??= [];
    const trail = this.trails[index];
    const ends: number[] = [];
    let state: State | undefined = automaton.start(start === 0 ? NEWLINE : text.charCodeAt(start - 1));
    let position = start;
    for (; state && position <= text.length && trail[position - base] !== state; position++) {
      trail[position - base] = state;
      const move = automaton.move(state, position === text.length ? NEWLINE : text.charCodeAt(position));
      if (move.accepts) ends.push(position);
      state = move.next;
    }
    this.furthest = Math.max(this.furthest, position - 1);
    return ends;
  }
}
