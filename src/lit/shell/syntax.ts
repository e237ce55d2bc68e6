import { ScriptError } from '../script-error.ts';

/** A word's pieces, with their quotes removed. Only a piece that had none can glob. */
export type Word = { text: string; isQuoted: boolean }[];

export interface Redirection {
  operator: '<' | '>' | '>>' | '>&';
  descriptor: number;
  target: Word;
}

export interface SimpleCommand {
  words: Word[];
  redirections: Redirection[];
}

export interface Pipeline {
  /** How it follows the pipeline before it. */
  connector: ';' | '&&' | '||';
  commands: SimpleCommand[];
}

const OPERATOR = /\|\||&&|[|;]|&>>?|\d?(?:>>|>&|>|<)|&/y;
const PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|[^\s|&;<>'"\\]+/sy;

/** Parses lit's shell language, which has no variables, subshells or comments. Throws a `ScriptError`. */
export function parseCommandLine(text: string): Pipeline[] {
  const tokens = tokenize(text).reverse();
  const pipelines: Pipeline[] = [];
  for (let connector: Pipeline['connector'] = ';'; tokens.length > 0;) {
    const commands = [parseCommand(tokens)];
    while (tokens.at(-1) === '|' && tokens.pop()) commands.push(parseCommand(tokens));
    pipelines.push({ connector, commands });
    connector = tokens.pop() as Pipeline['connector'];
    if (tokens.length === 0 && connector && connector !== ';') {
      throw new ScriptError(`expected a command after '${connector}'`);
    }
  }
  return pipelines;
}

function parseCommand(tokens: (Word | string)[]): SimpleCommand {
  const command: SimpleCommand = { words: [], redirections: [] };
  while (tokens.length > 0 && !['|', ';', '&&', '||'].includes(tokens.at(-1) as string)) {
    const token = tokens.pop()!;
    if (typeof token === 'string') command.redirections.push(...parseRedirection(token, tokens.pop()));
    else command.words.push(token);
  }
  if (command.words.length > 0) return command;
  throw new ScriptError(`expected a command ${tokens.length > 0 ? `before '${tokens.at(-1)}'` : 'at the end'}`);
}

function parseRedirection(token: string, target: Word | string | undefined): Redirection[] {
  if (token === '&') throw new ScriptError("'&' is not supported: a command cannot run in the background");
  if (typeof target !== 'object') throw new ScriptError(`expected a file after '${token}'`);
  const [, source, operator] = /^([\d&]?)(.*)$/.exec(token) as unknown as [string, string, Redirection['operator']];
  if (source === '&' || (token === '>&' && !/^\d$/.test(target[0].text))) {
    const toStdout: Redirection = { operator: '>&', descriptor: 2, target: [{ text: '1', isQuoted: false }] };
    return [{ operator: operator === '>>' ? '>>' : '>', descriptor: 1, target }, toStdout];
  }
  const isKnown = operator === '<' ? /^0?$/.test(source) : /^[12]?$/.test(source);
  if (!isKnown || (operator === '>&' && (target.length > 1 || !/^[12]$/.test(target[0].text)))) {
    throw new ScriptError(`unsupported redirection '${token}${target[0].text}'`);
  }
  return [{ operator, descriptor: operator === '<' ? 0 : Number(source || 1), target }];
}

function tokenize(text: string): (Word | string)[] {
  const tokens: (Word | string)[] = [];
  let offset = 0;
  const read = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (match) offset = pattern.lastIndex;
    return match;
  };
  while (read(/\s*/y) && offset < text.length) {
    const operator = read(OPERATOR);
    if (operator) {
      tokens.push(operator[0]);
      continue;
    }
    const word: Word = [];
    for (let piece = read(PIECE); piece; piece = read(PIECE)) {
      const quoted = piece[1] ?? piece[2]?.replace(/\\(["\\])/g, '$1') ?? piece[3];
      word.push({ text: quoted ?? piece[0], isQuoted: quoted !== undefined });
    }
    if (word.length === 0) throw new ScriptError(`unterminated ${text[offset] === '\\' ? 'escape' : 'quote'}`);
    tokens.push(word);
  }
  return tokens;
}

/** Spells `text` as one word, for this shell and for POSIX shells. */
export function quoteWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
