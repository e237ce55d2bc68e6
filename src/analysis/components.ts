/**
 * The strongly connected components that `roots` reach, each after all that it leads to. Within one, the node found
 * last comes first. By Tarjan's algorithm, without recursion.
 */
export function stronglyConnectedComponents<Node>(
  roots: Iterable<Node>,
  successorsOf: (node: Node) => Iterable<Node>,
): Node[][] {
  const components: Node[][] = [];
  const open: Node[] = [];
  /** A node's place in `open`, and infinity once its component is complete. */
  const places = new Map<Node, number>();
  const path = [{ rest: roots[Symbol.iterator](), place: -1, lowest: -1 }];
  while (path.length > 0) {
    const frame = path[path.length - 1];
    const { done, value: node } = frame.rest.next();
    if (done) {
      path.pop();
      const parent = path.at(-1);
      if (!parent) break;
      parent.lowest = Math.min(parent.lowest, frame.lowest);
      if (frame.lowest < frame.place) continue;
      const component = open.splice(frame.place).reverse();
      for (const member of component) places.set(member, Infinity);
      components.push(component);
    } else if (places.has(node)) frame.lowest = Math.min(frame.lowest, places.get(node)!);
    else {
      const place = open.push(node) - 1;
      places.set(node, place);
      path.push({ rest: successorsOf(node)[Symbol.iterator](), place, lowest: place });
    }
  }
  return components;
}
