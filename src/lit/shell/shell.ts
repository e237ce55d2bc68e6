import { closeSync, openSync, statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { writeAll } from '../../cli/descriptors.ts';
import { errorCode, FileError } from '../../cli/file-error.ts';
import { readInputFile } from '../../cli/input-file.ts';
import type { Command, CommandIo } from '../../cli/io.ts';
import type { TestPaths } from '../path-substitutions.ts';
import { type Deadline, TimeoutError } from './deadline.ts';
import { type ProcessOptions, runProcess } from './external.ts';
import { LLVM_UTILITIES } from './llvm-utilities.ts';
import { MemorySink, OutputLimitError, type Sink, type Streams } from './streams.ts';
import type { Pipeline, Redirection, SimpleCommand, Word } from './syntax.ts';

export interface ShellOptions extends Pick<ProcessOptions, 'cwd' | 'onProcess'> {
  /** The commands that run in process, by name. */
  tools: Readonly<Record<string, Command>>;
  paths: TestPaths;
  deadline: Deadline;
  color: boolean;
  /** Where all output goes that is not piped or redirected. */
  log: Sink;
}

/** A crash, and a command that could not start, are failures that `not` does not turn into success. */
interface Exit {
  code: number;
  trouble?: 'crashed' | 'not run';
}

const INTERNAL_ERROR = 70;

/** Runs the command lines of one test. `cd` and `export` last from one line to the next. */
export class Shell {
  private readonly options: ShellOptions;
  private cwd: string;
  /** Changes to the environment; `undefined` unsets. */
  private readonly exported: NodeJS.ProcessEnv = {};

  constructor(options: ShellOptions) {
    this.options = options;
    this.cwd = options.cwd;
  }

  /** Returns the exit code. A pipeline fails if any of its commands does. Throws a `TimeoutError`. */
  async run(pipelines: readonly Pipeline[]): Promise<number> {
    const { log } = this.options;
    let code = 0;
    for (const { connector, commands } of pipelines) {
      if (connector === (code === 0 ? '||' : '&&')) continue;
      code = 0;
      let stdin: Uint8Array = new Uint8Array();
      for (const command of commands) {
        const pipe = command === commands.at(-1) ? undefined : new MemorySink();
        code = (await this.runRedirected(command, { stdin, stdout: pipe ?? log, stderr: log })) || code;
        if (pipe) stdin = pipe.bytes;
      }
    }
    return code;
  }

  private async runRedirected({ words, redirections }: SimpleCommand, streams: Streams): Promise<number> {
    const opened: number[] = [];
    try {
      for (const redirection of redirections) this.redirect(redirection, streams, opened);
      const argv = words.flatMap((word) => this.expand(word));
      return (await this.runCommand(argv, streams, { ...this.exported })).code;
    } catch (error) {
      if (!(error instanceof FileError || error instanceof OutputLimitError)) throw error;
      return this.complain(error.message, { code: 1 }).code;
    } finally {
      for (const fd of opened) closeSync(fd);
    }
  }

  private redirect({ operator, descriptor, target }: Redirection, streams: Streams, opened: number[]): void {
    const [path] = this.expand(target);
    const stream = descriptor === 1 ? 'stdout' : 'stderr';
    if (operator === '<') {
      streams.stdin = readInputFile(path, this.commandIo(streams));
    } else if (path === (operator === '>&' ? '1' : '/dev/stdout')) {
      streams[stream] = streams.stdout;
    } else if (path === (operator === '>&' ? '2' : '/dev/stderr')) {
      streams[stream] = streams.stderr;
    } else {
      const attempt = <T>(action: () => T): T => {
        try {
          return action();
        } catch (error) {
          throw new FileError(`cannot write '${path}'`, error);
        }
      };
      const fd = attempt(() => openSync(resolve(this.cwd, path), operator === '>>' ? 'a' : 'w'));
      opened.push(fd);
      streams[stream] = { fd, write: (bytes) => attempt(() => writeAll(fd, bytes)) };
    }
  }

  /** Paths are put in after the line is split into words, so that no character of a file's name is syntax. */
  private expand(word: Word): string[] {
    const { paths } = this.options;
    const plain = word.map(({ text }) => paths.substitute(text)).join('');
    if (plain.startsWith('-') || !word.some(({ text, isQuoted }) => !isQuoted && /[*?]/.test(text))) return [plain];
    const pattern = word
      .map(({ text, isQuoted }) => (isQuoted ? escapePath(paths.substitute(text)) : paths.substitute(text, escapePath)))
      .join('');
    const options = { cwd: this.cwd, absolute: isAbsolute(plain), onlyFiles: false, expandDirectories: false };
    const found = globSync(pattern, options).map((path) => path.replace(/\/$/, ''));
    return found.length > 0 ? found.sort() : [plain];
  }

  private async runCommand(argv: readonly string[], streams: Streams, env: NodeJS.ProcessEnv): Promise<Exit> {
    const [name, ...args] = argv;
    switch (name) {
      case undefined:
      case '':
        return this.complain('expected the name of a command', { code: 127, trouble: 'not run' });
      case ':':
        return { code: 0 };
      case '!':
      case 'not': {
        const expectsCrash = args[0] === '--crash';
        const exit = await this.runCommand(args.slice(expectsCrash ? 1 : 0), streams, env);
        if (exit.trouble === 'crashed' && expectsCrash) return { code: 0 };
        return exit.trouble ? exit : { code: exit.code === 0 || expectsCrash ? 1 : 0 };
      }
      case 'env': {
        const rest = takeAssignments(args, env);
        return rest.length > 0 ? this.runCommand(rest, streams, env) : this.runProgram(['env'], streams, env);
      }
      case 'export':
        if (takeAssignments(args, this.exported).length === 0) return { code: 0 };
        return this.complain("expected 'export NAME=VALUE'", { code: 1 });
      case 'cd':
        return this.changeDirectory(args);
    }
    const table = [this.options.tools, LLVM_UTILITIES].find((commands) => Object.hasOwn(commands, name));
    return table ? this.runTool(table[name], args, streams) : this.runProgram(argv, streams, env);
  }

  private changeDirectory(args: readonly string[]): Exit {
    if (args.length !== 1) return this.complain("expected 'cd DIRECTORY'", { code: 1 });
    const directory = resolve(this.cwd, args[0]);
    try {
      statSync(`${directory}/.`);
    } catch (error) {
      throw new FileError(`cannot enter '${args[0]}'`, error);
    }
    this.cwd = directory;
    return { code: 0 };
  }

  private runTool(tool: Command, args: readonly string[], streams: Streams): Exit {
    try {
      const code = this.options.deadline.run(() => tool(args, this.commandIo(streams)));
      return code === INTERNAL_ERROR ? { code, trouble: 'crashed' } : { code };
    } catch (error) {
      if (error instanceof TimeoutError || error instanceof OutputLimitError) throw error;
      if (!(error instanceof FileError)) {
        return this.complain((error as Error)?.stack ?? String(error), { code: INTERNAL_ERROR, trouble: 'crashed' });
      }
      streams.stderr.write(Buffer.from(`error: ${error.message}\n`));
      return { code: 1 };
    }
  }

  private async runProgram(argv: readonly string[], streams: Streams, env: NodeJS.ProcessEnv): Promise<Exit> {
    const { deadline, paths, onProcess } = this.options;
    try {
      const { temporaryDirectory } = paths;
      const options = { cwd: this.cwd, env: { ...process.env, ...env }, deadline, temporaryDirectory, onProcess };
      const code = await runProcess(argv, streams, options);
      if (code >= 0) return { code };
      return this.complain(`'${argv[0]}' was ended by signal ${-code}`, { code: 128 - code, trouble: 'crashed' });
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      const cause = errorCode(error) === 'ENOENT' ? 'command not found' : error;
      return this.complain(new FileError(`cannot run '${argv[0]}'`, cause).message, { code: 127, trouble: 'not run' });
    }
  }

  private commandIo({ stdin, stdout, stderr }: Streams): CommandIo {
    return {
      cwd: this.cwd,
      color: this.options.color && stderr === this.options.log,
      readStdin: () => stdin,
      stdout: (bytes) => stdout.write(bytes),
      stderr: (bytes) => stderr.write(bytes),
    };
  }

  private complain(message: string, exit: Exit): Exit {
    this.options.log.write(Buffer.from(`error: ${message}\n`));
    return exit;
  }
}

/** Applies the leading `NAME=VALUE` and `-u NAME` arguments to `env`, and returns the others. */
function takeAssignments(args: readonly string[], env: NodeJS.ProcessEnv): string[] {
  let index = 0;
  for (; index < args.length; index++) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(args[index]) ?? [];
    if (name) env[name] = value;
    else if (args[index] === '-u') env[args[++index]] = undefined;
    else break;
  }
  return args.slice(index);
}
