import type { Store } from '../store/store.ts';

/** One run of the verifier, during which the IR does not change. */
export class Verification {
  /** Each kind and then its instance. There are few. */
  private readonly caches: unknown[] = [];

  constructor(private readonly ir: Store) {}

  /** This run's one instance of `kind`, in which checks keep what would be slow to find again for each op. */
  cache<T>(kind: new (ir: Store) => T): T {
    const { caches } = this;
    for (let i = 0; i < caches.length; i += 2) if (caches[i] === kind) return caches[i + 1] as T;
    const instance = new kind(this.ir);
    caches.push(kind, instance);
    return instance;
  }
}
