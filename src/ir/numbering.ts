/** Numbers items in the order met. */
export class Numbering<Item> {
  readonly items: Item[] = [];
  /** Only made once a search of the list would be slow. */
  private positions: Map<Item, number> | undefined = undefined;

  positionOf(item: Item): number {
    const { items } = this;
    if (items.length === 16) this.positions ??= new Map(items.map((each, i) => [each, i]));
    const position = this.positions ? (this.positions.get(item) ?? -1) : items.indexOf(item);
    if (position >= 0) return position;
    this.positions?.set(item, items.length);
    return items.push(item) - 1;
  }
}
