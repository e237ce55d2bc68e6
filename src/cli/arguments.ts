import { CommanderError, InvalidArgumentError, type Command as Program } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { CommandIo } from './io.ts';

/**
 * Parses `args` into `program`, taking LLVM's spellings too: one dash on a long option, and `=true` or `=false` on a
 * switch. An optional value only follows `=`, and is empty if left out. `onUnknown` may refuse a flag in its own words,
 * through `program.error`. Returns an exit code if the command has nothing more to do.
 */
export function parseArguments(
  program: Program,
  args: readonly string[],
  io: CommandIo,
  onUnknown?: (name: string, arg: string) => void,
): number | undefined {
  program
    .version(manifest.version, '--version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout(Buffer.from(text)),
      writeErr: (text) => io.stderr(Buffer.from(text)),
    });
  try {
    program.parse(respell(program, args, onUnknown), { from: 'user' });
    return undefined;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    throw error;
  }
}

function respell(program: Program, args: readonly string[], onUnknown?: (name: string, arg: string) => void): string[] {
  let isValue = false;
  let isPastFlags = false;
  return args.flatMap((arg) => {
    isPastFlags ||= !isValue && arg === '--';
    if (isPastFlags) return [arg];
    const [, name, value] = (!isValue && /^--?([\w-]+)(?:=(.*))?$/s.exec(arg)) || [];
    const option = program.options.find(({ long, short }) => long === `--${name}` || short === `-${name}`);
    isValue = option?.required === true && value === undefined;
    if (name === 'help' || name === 'h') return ['--help'];
    if (name && !option) onUnknown?.(name, arg);
    if (!option) return [arg];
    const flag = (option.long ?? option.short)!;
    if (option.optional) return [`${flag}=${value ?? ''}`];
    if (value === undefined) return [flag];
    if (option.required) return [flag, value];
    if (/^(0|false)$/i.test(value)) return [];
    return /^(1|true|)$/i.test(value) ? [flag] : [arg];
  });
}

export function repeatable(value: string, previous: string[] = []): string[] {
  return [...previous, value];
}

export function integerAtLeast(least: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`Expected a whole number, at least ${least}.`);
  };
}
