import type { Element } from './element.ts';
import { SideTable } from './store/side-table.ts';

/**
 * A value for each element of one context that follows from the values of its children. Each is worked out once and
 * without recursion, so shared and deep structure costs no more than its number of distinct elements.
 */
export class ElementFold<T> {
  /** By id, one more than the place in `values`. */
  private readonly places = new SideTable<number>();
  private readonly values: T[] = [];
  private readonly pending: Element[] = [];

  /** `combine` asks `fold` for the values of the children, which are known by then. */
  constructor(private readonly combine: (element: Element, children: readonly Element[], fold: ElementFold<T>) => T) {}

  of(element: Element): T {
    return this.known(element) ?? this.compute(element);
  }

  /** Overrides the value of `element`, for itself and for parents that have not been asked about. */
  set(element: Element, value: T): void {
    this.places.set(element.id, this.values.push(value));
  }

  private known(element: Element): T | undefined {
    const place = this.places.get(element.id);
    return place === 0 ? undefined : this.values[place - 1];
  }

  private compute(root: Element): T {
    const { pending } = this;
    pending.push(root);
    while (pending.length > 0) {
      const height = pending.length;
      const element = pending[height - 1];
      if (this.known(element) === undefined) {
        const children = element.children();
        for (let i = 0; i < children.length; i++) if (this.known(children[i]) === undefined) pending.push(children[i]);
        if (pending.length > height) continue;
        this.set(element, this.combine(element, children, this));
      }
      pending.pop();
    }
    return this.known(root)!;
  }
}
