import { ListTable } from '../ir/store/list-table.ts';
import { HandleSet } from '../ir/store/side-table.ts';

/** Past this it starts afresh. The common situations soon come back, and a larger table misses the processor's cache. */
const MAX_SITUATIONS = 4000;

/**
 * The situations in which a costly rule found nothing to do. An op is looked at again after each change inside it, and
 * in every sweep. The rule writes down all that its outcome depends on in `situations`, which numbers it.
 */
export class DeadEnds {
  protected readonly situations = new ListTable();
  private readonly marks = new HandleSet<number>();

  /** Zero stands for a situation that was not written down. */
  has(situation: number): boolean {
    return this.marks.has(situation);
  }

  /** It may renumber all situations. */
  mark(situation: number): void {
    if (situation > MAX_SITUATIONS) {
      this.situations.clear();
      this.marks.clear();
    } else if (situation !== 0) this.marks.add(situation);
  }
}
