import type { Store } from '../store/store.ts';

/** One run of the verifier, during which the IR does not change. */
export class Verification {
  private readonly caches = new Map<unknown, unknown>();

  constructor(private readonly ir: Store) {}

  /** This run's one instance of `kind`, in which checks keep what would be slow to find again for each op. */
  cache<T>(kind: new (ir: Store) => T): T {
    let instance = this.caches.get(kind) as T | undefined;
    if (instance === undefined) {
      instance = new kind(this.ir);
      this.caches.set(kind, instance);
    }
    return instance;
  }
}
