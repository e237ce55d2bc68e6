// Chevrotain's analysis of the grammar takes longer than a small job, so the build runs it and keeps the outcome.
import { Token } from './scanner.ts';
import { vocabulary } from './tokens.ts';

/** By token type: the number of an alternative, or whether to enter an option or a repetition. */
export type Answers = (number | boolean | undefined)[];

const KINDS = ['orCache', 'optionCache', 'manyCache', 'manySepCache', 'atLeastOneCache', 'atLeastOneSepCache'] as const;
type Kind = (typeof KINDS)[number];

/** Chevrotain keeps answers as they are, as the one token type that enters, or as a function of the parser. */
type Lookahead = Answers | number | ((this: { LA_FAST(): Token }) => Answers[number]);

/** The fields in which Chevrotain keeps its decisions: by kind, by index in the rule, and by the rule's number. */
export type Decisions = Record<Kind, Lookahead[][]>;

/** Each string has a character for each token type. */
export interface LookaheadTables {
  readonly choices: Record<number, string>;
  readonly byRule: Record<number, [kind: Kind, index: number, answers: string][]>;
}

/** An index tells apart the decisions of one kind in a rule. */
export const enum DecisionIndex {
  /** From here on, the rule itself names the deciding token, so no table is kept. */
  FirstDirect = 9,
  /** From here on, an index is unique in the grammar. */
  FirstChoice = 100,
}

const NO_ALTERNATIVE = '?';
const ENTERS: Record<string, boolean> = { '+': true, '-': false };

/** Asks each decision about each token type. No rule looks further ahead, and no alternative has a gate. */
export function tabulate(decisions: Decisions): LookaheadTables {
  const tables: LookaheadTables = { choices: {}, byRule: {} };
  for (const kind of KINDS) {
    decisions[kind].forEach((byRule, index) => {
      byRule.forEach((lookahead, rule) => {
        if (index >= DecisionIndex.FirstChoice) tables.choices[index] = spell(lookahead);
        if (index >= DecisionIndex.FirstDirect) return;
        tables.byRule[rule] ??= [];
        tables.byRule[rule].push([kind, index, spell(lookahead)]);
      });
    });
  }
  return tables;
}

function spell(lookahead: Lookahead): string {
  return Array.from({ length: vocabulary.at(-1)!.tokenTypeIdx! + 1 }, (_, type) => {
    const answer = ask(lookahead, type);
    return typeof answer === 'boolean' ? (answer ? '+' : '-') : (answer?.toString(36) ?? NO_ALTERNATIVE);
  }).join('');
}

function ask(lookahead: Lookahead, type: number): Answers[number] {
  if (typeof lookahead === 'function') return lookahead.call({ LA_FAST: () => new Token(type, 0, 0, '', 0) });
  return typeof lookahead === 'number' ? lookahead === type : lookahead[type];
}

export function answersIn(table: string): Answers {
  const answers: Answers = [];
  for (const char of table) {
    answers.push(char === NO_ALTERNATIVE ? undefined : (ENTERS[char] ?? Number.parseInt(char, 36)));
  }
  return answers;
}

/** Gives Chevrotain the decisions of one rule. */
export function restore(decisions: Decisions, tables: LookaheadTables, rule: number): void {
  for (const [kind, index, table] of tables.byRule[rule]) {
    decisions[kind][index] ??= [];
    decisions[kind][index][rule] = answersIn(table);
  }
}
