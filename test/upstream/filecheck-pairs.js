// Generates inputs, and checks that are made from them and then spoiled a little, so that many pass and many fail.
import * as fc from 'fast-check';

const WORDS = ['a', 'ab', 'abc', 'b', 'B', 'add', 'x_y', '%0', '%1', '=', ',', '(a)', '[b]', '[[1]]', '{{', 'a.b', 'é'];
const NUMBERS = ['0', '1', '2', '3', '10', '007', '-1', '-2', 'ff', 'FE', '0x1f', '18446744073709551616'];
const STRINGS = ['A', 'B', '$G'];
const NUMERICS = ['N', 'M', '$K'];
const FORMATS = ['', '', '', '', '%u,', '%d,', '%x,', '%X,', '%#x,', '%.3u,', '%.2,', ' %.2x , '];
const LOOSE = [
  '.*',
  '.*',
  '.+',
  '[^ ]+',
  '[^ ]+',
  '[^ ]+',
  '[^ ]*',
  '[%a-z0-9]+',
  'a|ab|abc|[^ ]',
  '(a|ab)(c|bc)?',
  'a?(ab)?',
  '[[:alnum:]]+',
];
const ATOMS = ['a', 'b', 'c', '.', ' ', '[ab]', '[^a]', '[0-9]', '[]a-]', '[[:space:]]', '[[:upper:]]', '\\.', '\\d'];
const RARE_ATOMS = ['^', '$', '[[:<:]]', '[[:>:]]', '()', '{', '[[.a.]-c]', '[[=a=]]', '[[:punct:]]', '[\\n]'];
const JUNK = [
  '{{',
  '}}',
  '[[',
  ']]',
  ']',
  '[',
  '(',
  ')',
  '|',
  '*',
  '\\',
  ':',
  '#',
  ' ',
  '{2,1}',
  '[b-a]',
  '@',
  '-',
  ',',
];
const KINDS = ['', '', '', '', '-NEXT', '-NEXT', '-DAG', '-DAG', '-DAG', '-LABEL', '-COUNT-1', '-COUNT-2', '-SAME'];
const ODD_STARTS = [
  ...['CHECK_NEXT:', 'CHECK-DAG-NOT:', 'CHECK-COUNT-0:', 'CHECK-COUNT-x:', 'CHECK-COUNT-2 :', 'CHECK-FOO:', 'XCHECK:'],
  ...[
    'CHECK :',
    'COM: CHECK:',
    'RUN: CHECK:',
    'COM-NEXT: CHECK:',
    'CHECK{ LITERAL }:',
    'CHECK{OTHER}:',
    'CHECK-EMPTY:',
  ],
  ...['CHECK CHECK:', 'CHECK-CHECK:', 'OTHER:', 'OTHER-NOT:', 'CHECK-N:', 'CHECK_FOO:', 'CHECK{:'],
];
const FLAGS = [
  ...['--match-full-lines', '--strict-whitespace', '-enable-var-scope', '--enable-var-scope=false', '--ignore-case'],
  ...['--allow-empty', '--allow-unused-prefixes', '--implicit-check-not=add', '--implicit-check-not={{[2-3]}}'],
  ...['--allow-deprecated-dag-overlap', '--dump-input=always', '-v', '-DA=a', '-DB=', '-D$G=ab', '-D#N=1', '-D#M=2+1'],
];
const RARE_FLAGS = [
  ...['--check-prefixes=CHECK,OTHER', '--check-prefix=OTHER', '--check-prefixes=CHECK,CHECK-N', '--check-prefix=COM'],
  ...[
    '--check-prefix=a.b',
    '--comment-prefixes=OTHER',
    '-DA',
    '-D=a',
    '-D1=a',
    '-DN=a',
    '-D#%x,N=255',
    '-DA=b',
    '-D#M=N+1',
  ],
  ...['--implicit-check-not= a ', '--implicit-check-not=[[A]]', '--nonsense', '--dump-input=no'],
];

class PairGenerator {
  constructor(numbers) {
    this.numbers = numbers;
    this.next = 0;
    this.format = this.pick(FORMATS);
    this.strings = new Map();
    this.numerics = new Map();
  }

  below(limit) {
    return this.numbers[this.next++ % this.numbers.length] % limit;
  }

  chance(percent) {
    return this.below(100) < percent;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  some(least, most, make) {
    return Array.from({ length: least + this.below(most - least + 1) }, make);
  }

  word() {
    return this.pick(this.chance(35) ? NUMBERS : WORDS);
  }

  regex(depth = 0) {
    const atom = () => {
      if (depth < 2 && this.chance(20)) return `(${this.regex(depth + 1)})`;
      return this.pick(this.chance(10) ? RARE_ATOMS : ATOMS);
    };
    const branch = () => this.some(1, 3, () => atom() + this.pick(['', '', '*', '+', '?', '{0,2}', '{1,}'])).join('');
    const regex = this.some(1, 2, branch).join('|');
    return regex.endsWith('}') && this.chance(95) ? `(${regex})` : regex;
  }

  /** Usually an expression whose value is `value`. */
  expression(value) {
    if (this.numerics.size === 0 || this.chance(10)) {
      return this.pick([
        `${value}`,
        `@LINE+${value}-@LINE`,
        value.toString(16).replace(/^-?/, '$&0x'),
        'N',
        'div(1,0)',
        '010',
        '0b11',
      ]);
    }
    const [name, known] = this.pick([...this.numerics]);
    const spelling = this.pick([name, `(${name})`, `mul(${name}, 1)`, `div( ${name},1 )`, `max(${name},min(-9,N))`]);
    return this.pick([
      `${spelling} + ${value - known}`,
      `==${spelling}-${known - value}`,
      `add(${spelling},${value - known})`,
    ]);
  }

  numericPattern(word) {
    const format = this.chance(92) ? this.format : this.pick(FORMATS);
    const value = /^-?\d+$/.test(word) ? BigInt(word) : 1n;
    if (this.chance(40)) return `[[#${format}${this.expression(value)}]]`;
    if (this.chance(15)) return this.pick([`[[#${format}]]`, '[[@LINE]]', '[[@LINE+1]]', '[[@LINE-1]]']);
    const name = this.pick(NUMERICS);
    const constraint = this.chance(20) ? this.expression(value) : '';
    this.numerics.set(name, value);
    return `[[#${format}${name}:${constraint}]]`;
  }

  wordPattern(word) {
    const known = [...this.strings].find(([, value]) => value === word);
    if (known && this.chance(80)) return `[[${known[0]}]]`;
    if (this.chance(2)) return this.chance(50) ? this.word() : `[[${this.pick(STRINGS)}]]`;
    if (NUMBERS.includes(word) && this.chance(50)) return this.numericPattern(word);
    if (this.chance(60) && !/\[\[|\{\{/.test(word)) return word;
    const regex = this.chance(10) ? this.regex() : this.pick(LOOSE);
    if (this.chance(50)) return `{{${regex}}}`;
    const name = this.pick(STRINGS);
    this.strings.set(name, word);
    return `[[${name}:${regex}]]`;
  }

  checksFor(words, isFirst) {
    if (words.length === 0) return isFirst && this.chance(90) ? [] : ['CHECK-EMPTY:'];
    const kind =
      isFirst && this.chance(90) ? this.pick(['', '', '', '', '-DAG', '-LABEL', '-LABEL']) : this.pick(KINDS);
    if (this.chance(8)) return [`CHECK${kind}{LITERAL}: ${words.join(' ')}`];
    const isPlain = kind === '-LABEL' && this.chance(90);
    const escaped = (word) => word.replace(/\[\[|\{\{/, (pair) => `{{\\${pair[0]}\\${pair[0]}}}`);
    const patterns = words.map((word) => (isPlain ? escaped(word) : this.wordPattern(word)));
    const rest = patterns.splice(this.chance(25) ? 1 + this.below(words.length) : words.length);
    const checks = [`CHECK${kind}:${this.pick([' ', ''])}${patterns.join(' ')}`];
    if (rest.length > 0) checks.push(`CHECK${kind === '-DAG' ? kind : '-SAME'}: ${rest.join(' ')}`);
    if (this.chance(15)) checks.push(`CHECK-NOT: ${this.chance(70) ? this.word() : this.wordPattern(this.word())}`);
    if (this.chance(5)) checks.push(`${this.pick(ODD_STARTS)} ${this.word()}`);
    return checks;
  }

  /** Checks that follow the lines of the input. */
  structuredPair() {
    const lines = this.some(1, 5, () => this.some(this.chance(10) ? 0 : 1, 4, () => this.word()));
    if (this.chance(30)) lines.splice(this.below(lines.length), 0, this.pick(lines));
    const checks = lines
      .filter((_, index) => index === 0 || this.chance(90))
      .flatMap((words, index) => this.checksFor(words, index === 0));
    if (this.chance(20)) checks.push(...checks.splice(this.below(checks.length || 1), 1));
    if (this.chance(12) && checks.length > 0) {
      const index = this.below(checks.length);
      const at = this.below(checks[index].length + 1);
      checks[index] = checks[index].slice(0, at) + this.pick(JUNK) + checks[index].slice(at + this.below(2));
    }
    const gap = () => (this.chance(90) ? ' ' : this.pick(['  ', '\t']));
    return { checks, lines: lines.map((words) => (this.chance(15) ? gap() : '') + words.join(gap())) };
  }

  /** Checks whose verdict turns on which of several matches a regex takes. */
  ambiguousPair() {
    const text = (most) => this.some(0, most, () => this.pick(['a', 'a', 'b', 'c'])).join('');
    const line = text(6);
    const rest = this.pick(['', `{{${this.regex()}}}`, '[[B:.*]]', '{{.*}}[[A]]']);
    // Beside a back-reference, LLVM's matcher fails or crashes on a repetition of something that may be empty.
    const first = `CHECK: [[A:${rest.endsWith('[[A]]') ? this.pick(LOOSE) : this.regex()}]]${rest}`;
    return { checks: [first, 'CHECK: <[[A]]>'], lines: [line, `<${line.slice(0, this.below(4))}> <${text(1)}>`] };
  }

  pair() {
    const { checks, lines } = this.chance(20) ? this.ambiguousPair() : this.structuredPair();
    const join = (items) => items.join(this.chance(10) ? '\r\n' : '\n') + (this.chance(85) ? '\n' : '');
    const flags = [...FLAGS.filter(() => this.chance(7)), ...(this.chance(8) ? [this.pick(RARE_FLAGS)] : [])];
    // LLVM's FileCheck wrongly refuses a CHECK-EMPTY: that ends the file.
    const checkFile = join(checks.map((check) => `// ${check}`)).replace(/EMPTY:$/, '$&\n');
    return { checks: checkFile, input: this.chance(1) ? '' : join(lines), flags };
  }
}

/** `count` of `{ checks, input, flags }`, the same for the same seed. */
export async function generatePairs(seed, count) {
  const numbers = fc.noBias(fc.array(fc.nat(), { minLength: 499, maxLength: 499 }));
  return (await fc.sample(numbers, { seed, numRuns: count })).map((sample) => new PairGenerator(sample).pair());
}
