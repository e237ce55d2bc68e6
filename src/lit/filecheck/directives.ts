import type { FileCheckOptions } from './options.ts';
import { Cursor, type Source } from './source.ts';

export type DirectiveKind = 'PLAIN' | 'NEXT' | 'SAME' | 'NOT' | 'DAG' | 'LABEL' | 'EMPTY' | 'COUNT';

export interface Directive {
  prefix: string;
  kind: DirectiveKind;
  count: number;
  isLiteral: boolean;
  /** Where the prefix is. */
  offset: number;
  /** Counted from 1. A directive from the command line has none. */
  line?: number;
  /** The rest of the line after the colon. */
  pattern: Cursor;
}

type Suffix = Pick<Directive, 'kind' | 'count' | 'isLiteral'>;

const MAX_COUNT = 2 ** 31 - 1;

/** Yields the directives of a check file in order, less those in comments. Throws a `CheckSyntaxError`. */
export function* findDirectives(
  source: Source,
  { prefixes, commentPrefixes }: Pick<FileCheckOptions, 'prefixes' | 'commentPrefixes'>,
): Generator<Directive> {
  const longestFirst = [...prefixes, ...commentPrefixes].sort((a, b) => b.length - a.length);
  const finder = new RegExp(`(?<![\\w-])(?:${longestFirst.join('|')})`, 'g');
  let line = 1;
  let counted = 0;
  for (let match = finder.exec(source.text); match; match = finder.exec(source.text)) {
    const [prefix] = match;
    const cursor = new Cursor(source, finder.lastIndex);
    const isComment = commentPrefixes.includes(prefix);
    const suffix = isComment ? undefined : parseSuffix(cursor, prefix);
    if (!suffix && !(isComment && cursor.eat(':'))) continue;
    const pattern = cursor.take(cursor.rest.search(/[\r\n]|$/));
    finder.lastIndex = cursor.offset;
    for (; counted < match.index; counted++) if (source.text[counted] === '\n') line++;
    if (suffix) yield { ...suffix, prefix, offset: match.index, line, pattern };
  }
}

function parseSuffix(cursor: Cursor, prefix: string): Suffix | undefined {
  if (/^[-_](?:(?:DAG|NEXT|SAME|EMPTY)-NOT|NOT-(?:DAG|NEXT|SAME|EMPTY)):/.test(cursor.rest)) {
    cursor.fail(`unsupported -NOT combo on prefix '${prefix}'`);
  }
  const [, separator, word = 'PLAIN'] = cursor.read(/^([-_])(NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT(?=-))/) ?? [];
  let count = 1;
  if (word === 'COUNT') {
    count = Number(cursor.read(/^-(\d+)(?=[:{])/)?.[1] ?? 0);
    if (count < 1 || count > MAX_COUNT) cursor.fail(`invalid count in -COUNT specification on prefix '${prefix}'`);
  }
  const ending = cursor.read(/^(\{\s*LITERAL\s*(?:,\s*LITERAL\s*)*\})?:/);
  if (!ending) return undefined;
  if (separator === '_') cursor.fail(`misspelled directive '${prefix}_${word}:'`);
  return { kind: word as DirectiveKind, count, isLiteral: ending[1] !== undefined };
}
