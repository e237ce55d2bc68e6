import type { Block, Value } from './handles.ts';

/** The author's names, without sigils. The parser records them on request, as an extension of the context. */
export class SourceNames {
  /** A group of results is under its first. */
  readonly values = new Map<Value, string>();
  readonly blocks = new Map<Block, string>();
}
