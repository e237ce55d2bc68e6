import { ListTable } from '../ir/store/list-table.ts';
import { SideTable } from '../ir/store/side-table.ts';

/**
 * The situations in which a costly rule found nothing to do. An op is looked at again after each change inside it, and
 * in every sweep. The rule writes down all that its outcome depends on in `situations`, which numbers it.
 */
export class DeadEnds {
  protected readonly situations = new ListTable();
  private readonly marks = new SideTable<number>();

  /** Zero stands for a situation that was not written down. */
  has(situation: number): boolean {
    return this.marks.get(situation) !== 0;
  }

  mark(situation: number): void {
    if (situation !== 0) this.marks.set(situation, 1);
  }
}
