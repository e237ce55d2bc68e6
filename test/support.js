import { coreDialects } from '../src/dialects/index.ts';
import { bytesOf } from '../src/ir/byte-string.ts';
import { Context } from '../src/ir/context.ts';
import { Registry } from '../src/ir/dialect.ts';
import { Source } from '../src/ir/source.ts';
import { Store } from '../src/ir/store/store.ts';
import { verify } from '../src/ir/verifier/verify.ts';
import { walk } from '../src/ir/walk.ts';
import { parseSource } from '../src/parser/parse.ts';
import { opToString } from '../src/printer/print.ts';

/** Parses `text`, with `dialects` beside the core ones. */
export function load(text, dialects = []) {
  const context = new Context(new Registry([...coreDialects, ...dialects]), { allowUnregisteredDialects: true });
  const ir = new Store(context, new Source('test.mlir', bytesOf(text)));
  const root = parseSource(ir);
  return {
    ir,
    root,
    print: (options) => opToString(ir, root, options),
    errors: () => verify(ir, root).map(({ message }) => message),
    /** The first op of that name. */
    find(name) {
      const ops = [];
      walk(ir, root, (op) => void ops.push(op), { order: 'pre' });
      return ops.find((op) => ir.name(op) === name);
    },
  };
}
