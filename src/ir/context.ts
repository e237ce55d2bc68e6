import { Registry } from './dialect.ts';
import { Interner } from './interner.ts';

export interface ContextOptions {
  /** Accept ops, types and attributes of dialects that neither we nor upstream MLIR know. */
  readonly allowUnregisteredDialects?: boolean;
}

/** Owns the types and attributes of one job. Cheap to make, and dropping it frees them all. */
export class Context extends Interner {
  readonly allowUnregisteredDialects: boolean;
  private readonly extensions = new Map<unknown, unknown>();
  /** Hot loops ask for one extension over and over. */
  private lastKind: unknown = undefined;
  private lastExtension: unknown = undefined;

  constructor(
    readonly registry: Registry = new Registry([]),
    options: ContextOptions = {},
  ) {
    super();
    this.allowUnregisteredDialects = options.allowUnregisteredDialects ?? false;
  }

  /** This context's one instance of `kind`: the place for tables that live as long as its elements. */
  extension<T>(kind: new (context: Context) => T): T {
    if (kind === this.lastKind) return this.lastExtension as T;
    let instance = this.extensions.get(kind) as T | undefined;
    if (instance === undefined) {
      instance = new kind(this);
      this.extensions.set(kind, instance);
    }
    this.lastKind = kind;
    this.lastExtension = instance;
    return instance;
  }
}
