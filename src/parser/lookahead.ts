// Chevrotain's analysis of the grammar takes longer than a small job, so the build runs it and keeps the outcome.
import type { TokenType } from 'chevrotain';
import { type Scanner, Token } from './scanner.ts';
import { T, vocabulary } from './tokens.ts';

/** Chooses an alternative by its number, or says whether to enter an option or a repetition. */
export type Lookahead = (this: { scanner: Scanner }) => number | boolean | undefined;

/** By Chevrotain's key for each decision, a character for each token type: what its `Lookahead` answers. */
export type LookaheadTables = Readonly<Record<number, string>>;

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
  return Object.fromEntries([...decisions].map(([key, decide]) => [key, row(decide)]));
}

export function lookaheadFrom(table: string): Lookahead {
  const answers: ReturnType<Lookahead>[] = [];
  tokenTypes().forEach(({ tokenTypeIdx }, i) => {
    answers[tokenTypeIdx!] =
      table[i] === NO_ALTERNATIVE ? undefined : (ANSWERS[table[i]] ?? Number.parseInt(table[i], 36));
  });
  return function () {
    return answers[this.scanner.token.tokenTypeIdx];
  };
}
