import { EmbeddedActionsParser, type IToken, type ParserMethod, type TokenType } from 'chevrotain';
import type { Context } from '../ir/context.ts';
import { MAX_NESTING } from '../ir/limits.ts';
import { Char, CLASSES, Class } from './characters.ts';
import {
  type Answers,
  answersIn,
  DecisionIndex,
  type Decisions,
  type LookaheadTables,
  restore,
  tabulate,
} from './lookahead.ts';
import { Scanner, type Token } from './scanner.ts';
import type { SpanCache } from './span-table.ts';
import { T, tokenSet, vocabulary } from './tokens.ts';

const IDENTIFIERS = tokenSet(...vocabulary.filter((type) => type.CATEGORIES?.includes(T.Identifier)));

export type Rule<Result, Args extends unknown[] = []> = ParserMethod<Args, Result>;

/** A rule without the set-up that Chevrotain runs around the first rule of a parse. */
interface CoreRule<Result> {
  coreRule(a?: unknown, b?: unknown): Result;
}

/** The alternatives of an `OR`, built once. One rule alone may use them. */
export interface Choice<Result, Arg = undefined> {
  readonly index: number;
  /** For a token that starts none. */
  readonly message: string | undefined;
  readonly alternatives: readonly ((arg: Arg) => Result)[];
  /** By token type, the number of the alternative. Filled on first use. */
  answers: Answers | undefined;
}

/**
 * Joins Chevrotain to the scanner and to our errors. The grammar is a chain of subclasses, one topic each, because
 * Chevrotain wants all rules on one object. Rules look one token ahead and never backtrack.
 *
 * Chevrotain runs each rule once with dummy tokens to record the grammar, so a rule keeps its side effects in `ACTION`.
 * Every field is set by the constructor or by `begin`: one that appears later makes V8 recompile the whole parser.
 * An `ERR_MSG` is the whole message, placed as `failExpected` places it.
 */
export abstract class TokenParser extends EmbeddedActionsParser {
  scanner = new Scanner(new Uint8Array(0));
  context!: Context;
  private depth = 0;
  private choiceCount = 0;

  /** Chevrotain's own. */
  declare private readonly fullRuleNameToShort: Record<string, number>;
  declare private currRuleShortName: number;

  /** Without the tables it is only good for `analyze`. */
  constructor(private readonly lookaheadTables?: LookaheadTables) {
    super(vocabulary, { maxLookahead: 1 });
  }

  /** Has Chevrotain record the grammar, validate it and work out its lookahead. Throws if the grammar is ambiguous. */
  analyze(): LookaheadTables {
    this.performSelfAnalysis();
    return tabulate(this as unknown as Decisions);
  }

  /** Starts on new input. One parser serves all inputs, so a subclass with state for one input renews it here. */
  begin(context: Context, bytes: Uint8Array): void {
    this.reset();
    this.context = context;
    this.scanner = new Scanner(bytes);
    this.depth = 0;
  }

  /** The next token. */
  get token(): Token {
    return this.scanner.token;
  }

  /** Where the next token starts. */
  get offset(): number {
    return this.scanner.token.start;
  }

  /** Whether the next token has exactly this type. */
  atToken(type: TokenType): boolean {
    return this.scanner.token.tokenTypeIdx === type.tokenTypeIdx;
  }

  atIdentifier(): boolean {
    return IDENTIFIERS[this.scanner.token.tokenTypeIdx] === 1;
  }

  /** Takes the next token if it has this type. Not for use in a rule's grammar. */
  skipToken(type: TokenType): boolean {
    const matches = this.atToken(type);
    if (matches) this.scanner.advance();
    return matches;
  }

  /** Chevrotain's `consume`, typed with our tokens. `index` tells apart uses of one token type in a rule. */
  protected take(type: TokenType, message?: string, index = 0): Token {
    if (this.RECORDING_PHASE) return this.consume(index, type) as unknown as Token;
    const { scanner } = this;
    const { token } = scanner;
    if (token.tokenTypeIdx !== type.tokenTypeIdx && !(type === T.Identifier && this.atIdentifier())) {
      this.failExpected(message ?? `expected '${type.name}'`);
    }
    scanner.restartAt(token.end);
    return token;
  }

  /** Any number of items with commas between, and then `closer`, whose absence `message` reports. */
  protected listUntil<Item, Arg>(
    closer: TokenType,
    message: string,
    itemRule: Rule<Item, [Arg]> | Rule<Item>,
    arg?: Arg,
  ): Item[] {
    if (this.RECORDING_PHASE) this.recordList(itemRule as Rule<Item>);
    const items = this.RECORDING_PHASE || this.atToken(closer) ? [] : this.separated(itemRule, arg);
    this.take(closer, message);
    // An element may keep the list, and one that has been pushed to has room for 16 more.
    return items.length > 1 ? items.slice() : items;
  }

  private recordList<Item>(rule: Rule<Item>): void {
    this.MANY_SEP9({ SEP: T.Comma, DEF: () => this.SUBRULE(rule) });
  }

  protected choice<Result, Arg = undefined>(
    alternatives: readonly ((arg: Arg) => Result)[],
    message?: string,
  ): Choice<Result, Arg> {
    return { index: DecisionIndex.FirstChoice + this.choiceCount++, message, alternatives, answers: undefined };
  }

  /** An `OR`, decided by one look in Chevrotain's table. */
  protected choose<Result, Arg>(choice: Choice<Result, Arg>, arg?: Arg): Result {
    if (this.RECORDING_PHASE) return this.recordChoice(choice);
    choice.answers ??= answersIn(this.lookaheadTables!.choices[choice.index]);
    const answer = choice.answers[this.scanner.token.tokenTypeIdx];
    if (answer === undefined) return this.raiseNoAltException(0, choice.message);
    return choice.alternatives[answer as number](arg as Arg);
  }

  private recordChoice<Result, Arg>({ index, alternatives }: Choice<Result, Arg>): Result {
    return this.or(
      index,
      alternatives.map((alternative) => ({ ALT: () => alternative(undefined as Arg) })),
    );
  }

  /** An `OPTION` around one token. Answers whether it was there. */
  protected optionalToken(type: TokenType, index = 0): boolean {
    return this.RECORDING_PHASE ? this.recordOptionalToken(type, index) : this.skipToken(type);
  }

  private recordOptionalToken(type: TokenType, index: number): boolean {
    this.option(index + 30, () => this.consume(index + 30, type));
    return false;
  }

  /**
   * An `OPTION` around `rule`, which starts with `first`. With the deciding token named, parsing skips the look-up of a
   * lookahead function and the closure, which is much of the cost of an op. `index` counts the uses in one rule.
   */
  protected optional<Result, Arg>(
    first: TokenType,
    rule: Rule<Result, [Arg]> | Rule<Result>,
    index: number,
    arg?: Arg,
  ): Result | undefined {
    if (this.RECORDING_PHASE) return this.recordOption(rule as Rule<Result>, index);
    return this.atToken(first) ? (rule as unknown as CoreRule<Result>).coreRule(arg) : undefined;
  }

  private recordOption<Result>(rule: Rule<Result>, index: number): undefined {
    this.option(index + 10, () => this.subrule(index + 10, rule));
  }

  /** A `MANY` around `rule`. It takes one stack frame where Chevrotain takes seven, so that regions can nest deeply. */
  protected repeated<Arg>(atItem: () => boolean, rule: Rule<void, [Arg]>, index: number, arg: Arg): void {
    if (this.RECORDING_PHASE) this.recordMany(rule as Rule<void>, index);
    else while (atItem()) (rule as unknown as CoreRule<void>).coreRule(arg);
  }

  private recordMany(rule: Rule<void>, index: number): void {
    this.many(index + 20, () => this.subrule(index + 20, rule));
  }

  /** An `OR` of `rule`, which starts with `first`, and else `other`, likewise in one frame. */
  protected either<Result>(first: TokenType, rule: Rule<Result>, other: Rule<Result>): Result {
    if (this.RECORDING_PHASE) return this.recordOr([rule, other]);
    return ((this.atToken(first) ? rule : other) as unknown as CoreRule<Result>).coreRule();
  }

  private recordOr<Result>(rules: readonly Rule<Result>[]): Result {
    return this.OR9({ DEF: rules.map((rule) => ({ ALT: () => this.SUBRULE(rule) })), IGNORE_AMBIGUITIES: true });
  }

  /** An `AT_LEAST_ONE_SEP` of `rule` with commas, where a missing first item gets the rule's own complaint. */
  protected separated<Item, Arg>(rule: Rule<Item, [Arg]> | Rule<Item>, arg?: Arg): Item[] {
    if (this.RECORDING_PHASE) return this.recordSeparated(rule as Rule<Item>);
    const { coreRule } = rule as unknown as CoreRule<Item>;
    const items = [coreRule(arg)];
    while (this.skipToken(T.Comma)) items.push(coreRule(arg));
    return items;
  }

  private recordSeparated<Item>(rule: Rule<Item>): Item[] {
    this.AT_LEAST_ONE_SEP9({ SEP: T.Comma, DEF: () => this.SUBRULE(rule) });
    return [];
  }

  /** A `SUBRULE`, in one frame and with no options to allocate. */
  protected call<Result, Arg>(rule: Rule<Result, [Arg]> | Rule<Result>, arg?: Arg, index = 0): Result {
    if (this.RECORDING_PHASE) return this.subrule(index, rule as Rule<Result>);
    return (rule as unknown as CoreRule<Result>).coreRule(arg);
  }

  /** Runs a rule from outside the grammar, as custom syntax does. */
  invoke<Result, Args extends unknown[]>(rule: Rule<Result, Args>, arg?: Args[0]): Result {
    return (rule as unknown as CoreRule<Result>).coreRule(arg);
  }

  fail(message: string, offset = this.offset): never {
    return this.scanner.fail(message, offset);
  }

  /** Fails just after the last token, since what is missing belongs there and not on a later line. */
  failExpected(message: string): never {
    const { bytes, previousEnd, start } = this.scanner;
    const isFirstToken = previousEnd === start || (CLASSES[bytes[previousEnd - 1]] & Class.Blank) !== 0;
    if (isFirstToken) return this.fail(message);
    const endsAbruptly = this.atToken(T.End) && previousEnd === bytes.length && bytes.at(-1) !== Char.Newline;
    return this.fail(message, endsAbruptly ? previousEnd - 1 : previousEnd);
  }

  /** Every rule that can contain itself calls this first and `leaveNesting` last, which bounds the stack. */
  protected enterNesting(): void {
    if (this.RECORDING_PHASE) return;
    if (++this.depth > MAX_NESTING) this.fail(`nesting is deeper than the limit of ${MAX_NESTING} levels`);
  }

  protected leaveNesting(): void {
    if (!this.RECORDING_PHASE) this.depth--;
  }

  /**
   * Runs `rule`, or skips to `end` if the same text went through it before. `end` is a guess from `span-ends.ts`.
   * Only for results that depend neither on their place nor on what follows.
   */
  protected remembered<Result>(cache: SpanCache<Result>, end: number, rule: Rule<Result>): Result {
    if (this.RECORDING_PHASE) return this.SUBRULE(rule);
    if (end < 0) return this.invoke(rule);
    const { scanner } = this;
    const entry = cache.entry(scanner.token.start, end);
    const known = cache.values[entry];
    if (known !== undefined) {
      scanner.restartAt(end);
      return known;
    }
    const result = this.invoke(rule);
    if (scanner.previousEnd === end) cache.values[entry] = result;
    return result;
  }

  // The rest overrides Chevrotain's internals, which is why its version is pinned.

  /** An error ends the parse, so a rule needs none of the bookkeeping for recovery: at most its key for the lookahead. */
  protected defineRule(name: string, body: (a: unknown, b: unknown) => unknown, config: unknown): unknown {
    const base = EmbeddedActionsParser.prototype as unknown as TokenParser;
    const rule = base.defineRule.call(this, name, body, config) as CoreRule<unknown>;
    const key = this.fullRuleNameToShort[name];
    rule.coreRule = body;
    if (!this.lookaheadTables?.byRule[key]) return rule;
    restore(this as unknown as Decisions, this.lookaheadTables, key);
    rule.coreRule = (a, b) => {
      const outer = this.currRuleShortName;
      this.currRuleShortName = key;
      const result = body(a, b);
      this.currRuleShortName = outer;
      return result;
    };
    return rule;
  }

  protected subruleInternalNoRecovery(
    rule: CoreRule<unknown>,
    _index: number,
    options?: { ARGS?: unknown[] },
  ): unknown {
    const args = options?.ARGS;
    return args ? rule.coreRule(args[0], args[1]) : rule.coreRule();
  }

  protected override LA(): IToken {
    return this.scanner.token as unknown as IToken;
  }

  protected override LA_FAST(): IToken {
    return this.scanner.token as unknown as IToken;
  }

  protected consumeToken(): void {
    this.scanner.advance();
  }

  protected consumeInternal(type: TokenType, _index: number, options?: { ERR_MSG?: string }): Token {
    return this.take(type, options?.ERR_MSG);
  }

  protected getLexerPosition(): number {
    return this.scanner.token.start;
  }

  protected raiseNoAltException(_index: number, message = 'unexpected token'): never {
    return this.failExpected(message);
  }

  protected raiseEarlyExitException(_index: number, _kind: unknown, message = 'unexpected token'): never {
    return this.failExpected(message);
  }
}
