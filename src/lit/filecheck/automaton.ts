import type { Assertion, Regex } from './regex-syntax.ts';

/** The text begins and ends as if beside a newline. */
export const NEWLINE = 10;

/** All that an assertion needs to know of a neighbouring byte. */
const enum Neighbour {
  LineBreak,
  Word,
  Other,
}

type Node =
  | { kind: 'set'; members: Uint8Array; next: number }
  | { kind: 'assertion'; assertion: Assertion; next: number }
  | { kind: 'fork'; targets: number[] };

const ACCEPT = 0;
const MAX_CACHED_STATES = 2000;

export interface State {
  readonly nodes: readonly number[];
  readonly previous: Neighbour;
  readonly moves: (Move | undefined)[];
}

interface Move {
  /** Whether a match ends before the byte. */
  accepts: boolean;
  /** The state after the byte, if a match can go on. */
  next: State | undefined;
}

/** A deterministic automaton for one regex, whose states are built as the text reaches them. It never backtracks. */
export class Automaton {
  readonly matchesNewline: boolean;
  private readonly nodes: Node[] = [{ kind: 'fork', targets: [] }];
  private readonly entry: number;
  private readonly states = new Map<string, State>();
  private initialStates: State[] = [];

  constructor(regex: Regex) {
    this.entry = this.compile(regex, ACCEPT);
    this.matchesNewline = this.nodes.some((node) => node.kind === 'set' && node.members[NEWLINE] === 1);
  }

  start(previousByte: number): State {
    const previous = classify(previousByte);
    this.initialStates[previous] ??= this.state([this.entry], previous);
    return this.initialStates[previous];
  }

  move(state: State, byte: number): Move {
    state.moves[byte] ??= this.computeMove(state, byte);
    return state.moves[byte];
  }

  private computeMove(state: State, byte: number): Move {
    const neighbour = classify(byte);
    const reached = new Set(state.nodes);
    const following = new Set<number>();
    for (const id of reached) {
      const node = this.nodes[id];
      if (node.kind === 'fork') {
        for (const target of node.targets) reached.add(target);
      } else if (node.kind === 'assertion') {
        if (holds(node.assertion, state.previous, neighbour)) reached.add(node.next);
      } else if (node.members[byte]) {
        following.add(node.next);
      }
    }
    const nodes = [...following].sort((a, b) => a - b);
    return { accepts: reached.has(ACCEPT), next: nodes.length > 0 ? this.state(nodes, neighbour) : undefined };
  }

  private state(nodes: number[], previous: Neighbour): State {
    if (this.states.size > MAX_CACHED_STATES) {
      this.states.clear();
      this.initialStates = [];
    }
    const key = `${previous}:${nodes}`;
    const state = this.states.get(key) ?? { nodes, previous, moves: new Array(256) };
    this.states.set(key, state);
    return state;
  }

  private add(node: Node): number {
    return this.nodes.push(node) - 1;
  }

  /** Returns the node that matches `regex` and goes on to `next`. */
  private compile(regex: Regex, next: number): number {
    switch (regex.kind) {
      case 'set':
      case 'assertion':
        return this.add({ ...regex, next });
      case 'sequence':
        return regex.items.reduceRight((rest, item) => this.compile(item, rest), next);
      case 'choice':
        return this.add({ kind: 'fork', targets: regex.branches.map((branch) => this.compile(branch, next)) });
      case 'repeat': {
        let entry = next;
        if (regex.max === Infinity) {
          const targets = [next];
          entry = this.add({ kind: 'fork', targets });
          targets.push(this.compile(regex.body, entry));
        } else {
          for (let count = regex.min; count < regex.max; count++) {
            entry = this.add({ kind: 'fork', targets: [next, this.compile(regex.body, entry)] });
          }
        }
        for (let count = 0; count < regex.min; count++) entry = this.compile(regex.body, entry);
        return entry;
      }
    }
  }
}

function classify(byte: number): Neighbour {
  if (byte === NEWLINE) return Neighbour.LineBreak;
  return /\w/.test(String.fromCharCode(byte)) ? Neighbour.Word : Neighbour.Other;
}

function holds(assertion: Assertion, before: Neighbour, after: Neighbour): boolean {
  switch (assertion) {
    case 'line-start':
      return before === Neighbour.LineBreak;
    case 'line-end':
      return after === Neighbour.LineBreak;
    case 'word-start':
      return before !== Neighbour.Word && after === Neighbour.Word;
    case 'word-end':
      return before === Neighbour.Word && after !== Neighbour.Word;
  }
}
