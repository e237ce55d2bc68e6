// Chevrotain's analysis of the grammar takes longer than a small job, so the build runs it and keeps the outcome.
import type { TokenType } from 'chevrotain';
import { type Scanner, Token } from './scanner.ts';
import { T, vocabulary } from './tokens.ts';

/** Chooses an alternative by its number, or says whether to enter an option or a repetition. */
export type Lookahead = (this: { scanner: Scanner }) => number | boolean | undefined;

/** By Chevrotain's key for each decision, a character for each token type: what its `Lookahead` answers. */
export type LookaheadTables = Readonly<Record<number, string>>;

/** A key is made of the rule, the kind of decision, and the index that tells apart those of one kind in a rule. */
export const enum Key {
  IndexMask = 0xff,
  RuleMask = ~0xfff,
  /** From here on, the rule itself names the deciding token, so no table is kept. */
  FirstDirect = 9,
  /** From here on, an index is unique in the grammar and is the whole key. */
  FirstChoice = 100,
}

const NO_ALTERNATIVE = '?';
const ANSWERS: Record<string, boolean> = { '+': true, '-': false };

function tokenTypes(): TokenType[] {
  return [T.End, ...vocabulary];
}

/** Asks each of `decisions` about each token type. No rule looks further ahead, and no alternative has a gate. */
export function tabulate(parser: { scanner: Scanner }, decisions: ReadonlyMap<number, Lookahead>): LookaheadTables {
  const answer = (decide: Lookahead, type: TokenType): string => {
    parser.scanner.token = new Token(type.tokenTypeIdx!, 0, 0, '', 0);
    const choice = decide.call(parser);
    return typeof choice === 'boolean' ? (choice ? '+' : '-') : (choice?.toString(36) ?? NO_ALTERNATIVE);
  };
  const row = (decide: Lookahead): string =>
    tokenTypes()
      .map((type) => answer(decide, type))
      .join('');
  const tables: Record<number, string> = {};
  for (const [key, decide] of decisions) {
    const index = key & Key.IndexMask;
    if (index < Key.FirstDirect) tables[key] = row(decide);
    else if (index >= Key.FirstChoice) tables[index] = row(decide);
  }
  return tables;
}

/** By token type. */
export function answersIn(table: string): ReturnType<Lookahead>[] {
  const answers: ReturnType<Lookahead>[] = new Array(table.length + 2).fill(undefined);
  const types = tokenTypes();
  for (let i = 0; i < types.length; i++) {
    if (table[i] !== NO_ALTERNATIVE)
      answers[types[i].tokenTypeIdx!] = ANSWERS[table[i]] ?? Number.parseInt(table[i], 36);
  }
  return answers;
}

export function lookaheadFrom(table: string): Lookahead {
  const answers = answersIn(table);
  return function () {
    return answers[this.scanner.token.tokenTypeIdx];
  };
}
