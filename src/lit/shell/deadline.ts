import { type Context, createContext, Script } from 'node:vm';
import { errorCode } from '../../cli/file-error.ts';

/** The longest delay that Node's timers take, about 25 days. */
const MAX_MILLISECONDS = 2 ** 31 - 1;

export class TimeoutError extends Error {}

let trampoline: { script: Script; context: Context } | undefined;

/** When a test's time is up. */
export class Deadline {
  private readonly end: number;

  /** No seconds means no limit. */
  constructor(seconds: number) {
    this.end = performance.now() + (seconds > 0 ? seconds * 1000 : Infinity);
  }

  get millisecondsLeft(): number {
    return Math.min(Math.max(1, Math.ceil(this.end - performance.now())), MAX_MILLISECONDS);
  }

  /** Runs synchronous code, and has V8 stop it wherever it is at the deadline. Then throws a `TimeoutError`. */
  run<T>(work: () => T): T {
    trampoline ??= { script: new Script('work()'), context: createContext() };
    const { script, context } = trampoline;
    context.work = work;
    try {
      return script.runInContext(context, { timeout: this.millisecondsLeft, displayErrors: false });
    } catch (error) {
      throw error && errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new TimeoutError() : error;
    } finally {
      context.work = undefined;
    }
  }
}
