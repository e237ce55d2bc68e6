import { coreDialects } from '../dialects/index.ts';
import type { Report } from '../driver/report.ts';
import { encodeUtf8 } from '../ir/byte-string.ts';
import type { Dialect } from '../ir/dialect.ts';
import { isDialect, isPass, withAdded } from '../library/definitions.ts';
import { mixedToBytes } from '../library/text.ts';
import { corePasses } from '../passes/index.ts';
import type { Pass } from '../passes/pass.ts';
import { PassCrash } from '../passes/pass-manager.ts';
import { FileError } from './file-error.ts';
import type { Command, CommandIo } from './io.ts';
import { optCommand, runOpt } from './opt.ts';
import { isOptFlag, type OptFlags } from './opt-flags.ts';
import { Reporter } from './opt-reporter.ts';
import { PluginBundle, PluginError } from './plugin-bundle.ts';

interface Plugin {
  readonly kind: string;
  readonly path: string;
}

/** Deep enough to reach a plugin's frames under those of the library. */
const STACK_FRAMES = 100;
const MOST_CALLERS = 5;

/** The opt command, with the passes and dialects of the plugins that its arguments name. */
export const runOptWithPlugins: Command = (args, io) => {
  const plugins = valuesOf(args, /^load-(pass|dialect)-plugin$/).map(([kind, path]) => ({ kind, path }));
  if (plugins.length === 0) return runOpt(args, io);
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = STACK_FRAMES;
  try {
    return load(plugins, io)(args, io);
  } catch (error) {
    const format = valuesOf(args, /^(diagnostics-format)$/).at(-1)?.[1];
    const reporter = new Reporter({ diagnosticsFormat: format as OptFlags['diagnosticsFormat'] }, io);
    if (error instanceof FileError) reporter.fail(error.message);
    else if (error instanceof PluginError) for (const report of error.reports) reporter.report(report);
    else throw error;
    return 1;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
};

/** Plugins add flags, so theirs are read ahead of the rest. Gives what `flag` captures, and the flag's value. */
function valuesOf(args: readonly string[], flag: RegExp): [string, string][] {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return flags.flatMap((arg, i) => {
    const [, name = '', value = flags[i + 1]] = /^--?([\w-]+)(?:=(.*))?$/s.exec(arg) ?? [];
    const match = flag.exec(name);
    return match && value !== undefined ? [[match[1], value]] : [];
  });
}

function load(plugins: readonly Plugin[], io: CommandIo): Command {
  // Runs in one process share the built-in ops, so no plugin may change them.
  for (const { ops = [] } of coreDialects) for (const { hooks } of ops) Object.freeze(hooks);
  const paths = plugins.map(({ path }) => path);
  const bundle = new PluginBundle(paths, io);
  const owners = new Map<Pass, string>();
  let passes: readonly Pass[] = corePasses;
  let dialects: readonly Dialect[] = coreDialects;
  for (const [index, { kind, path }] of plugins.entries()) {
    try {
      const exported = bundle.exportsOf(index);
      if (!exported.some(kind === 'pass' ? isPass : isDialect)) {
        throw new Error(`it exports nothing made by ${kind === 'pass' ? 'definePass' : 'defineDialect'}`);
      }
      passes = withAdded('pass', passes, exported.filter(isPass));
      dialects = withAdded('dialect', dialects, exported.filter(isDialect));
      for (const pass of exported.filter(isPass)) {
        if (isOptFlag(pass.name)) throw new Error(`a pass cannot be named '${pass.name}', which is a flag`);
        owners.set(pass, path);
      }
    } catch (error) {
      throw new PluginError([reportOf(bundle, `cannot load plugin '${path}'`, error)]);
    }
  }
  return optCommand(dialects, passes, {
    encode: mixedToBytes,
    blame(error) {
      if (error instanceof PassCrash && owners.has(error.pass)) {
        return reportOf(bundle, `pass '${error.pass.name}' of plugin '${owners.get(error.pass)}' threw`, error.cause);
      }
      const report = reportOf(bundle, 'a plugin threw', error instanceof PassCrash ? error.cause : error);
      return report.place && report;
    },
  });
}

function reportOf(bundle: PluginBundle, what: string, error: unknown): Report {
  const [place, ...callers] = bundle.placesOf(error);
  const text = error instanceof Error && error.name === 'Error' ? error.message : String(error);
  return {
    severity: 'error',
    // The bundler calls an imported `name` as `(0, import_file.name)`.
    message: encodeUtf8(`${what}: ${text.replace(/\(0 ?, import_\w+\.(\w+)\)|\bimport_\w+\./g, '$1')}`),
    place,
    notes: callers
      .slice(0, MOST_CALLERS)
      .map((caller) => ({ severity: 'note', message: 'called from', place: caller })),
  };
}
