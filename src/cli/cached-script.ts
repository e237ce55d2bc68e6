import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

/**
 * Runs the CommonJS bundle at `path` with the bytecode that the build saved beside it, which spares most of the time
 * that V8 takes to start it. V8 ignores bytecode from another version of itself, and compiles the text instead.
 */
export function runCachedScript(path: string, require: NodeJS.Require): Script {
  const text = `(function (require, __dirname) {${readFileSync(path, 'utf8')}\n})`;
  const script = new Script(text, { filename: path, cachedData: readFileSync(`${path}.cache`) });
  script.runInThisContext()(require, dirname(path));
  return script;
}
