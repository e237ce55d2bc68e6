import { locOf } from './builder.ts';
import type { Context } from './context.ts';
import type { Element } from './element.ts';
import type { ElementKind } from './element-walker.ts';
import { type Loc, type Op, offsetOfLoc, type Value } from './handles.ts';
import type { LocationAttr } from './locations.ts';
import type { Store } from './store/store.ts';
import { walk } from './walk.ts';

/**
 * An element, whose own sub-elements are then replaced in turn; `{ final }` for one to take as it is;
 * or undefined, to leave the choice to the callbacks added earlier.
 */
export type Replacement = Element | { readonly final: Element } | undefined;

/** Which parts of an op to rewrite. Attributes include properties; types and locations, those of block arguments. */
export interface ReplacedParts {
  readonly attributes?: boolean;
  readonly types?: boolean;
  readonly locations?: boolean;
  /** What every location that is still an offset into the source becomes. It spares working out each one's line. */
  readonly sourceLocationsAs?: LocationAttr;
}

/** An element whose replacement is in progress. */
interface Frame {
  readonly original: Element;
  readonly depth: number;
  replacement: Element;
  children: readonly Element[];
  readonly newChildren: Element[];
  /** The frames around it whose cycles were broken on the way to its result. */
  restsOn?: Set<Frame>;
  /** The originals whose results only hold while this frame lasts. */
  provisional?: Element[];
}

interface Result {
  readonly element: Element;
  readonly restsOn?: ReadonlySet<Frame>;
}

/** Rewrites types and attributes from the outside in, without recursion, and asks about each element once. */
export class AttrTypeReplacer {
  private readonly callbacks: ((element: Element) => Replacement)[] = [];
  private readonly results = new Map<Element, Result>();
  private readonly frames: Frame[] = [];
  private readonly inProgress = new Map<Element, Frame>();

  constructor(private readonly context: Context) {}

  /** The callback added last is asked first. It may call `replace`. */
  addReplacement<E extends Element>(kind: ElementKind<E>, callback: (element: E) => Replacement): this {
    this.callbacks.unshift((element) => (element instanceof kind ? callback(element) : undefined));
    return this;
  }

  /** The callbacks must keep a type a type, a location a location, and so on wherever the holder demands it. */
  replace<E extends Element>(root: E): E {
    const { frames } = this;
    const base = frames.length;
    try {
      let result = this.enter(root);
      while (frames.length > base) {
        const frame = frames.at(-1)!;
        if (result) frame.newChildren.push(result);
        const next = frame.children.at(frame.newChildren.length);
        result = next ? this.enter(next) : this.finish(frame);
      }
      return result as E;
    } finally {
      while (frames.length > base) this.popFrame();
    }
  }

  /** Rewrites one op and the arguments of its blocks. */
  replaceIn(ir: Store, op: Op, parts: ReplacedParts = { attributes: true }): void {
    const { attributes, types, locations, sourceLocationsAs } = parts;
    const relocated = (location: Loc): Loc => {
      if (sourceLocationsAs && offsetOfLoc(location) !== undefined) return locOf(sourceLocationsAs);
      const old = ir.locationAttr(location);
      const replaced = this.replace(old);
      return replaced === old ? location : locOf(replaced);
    };
    const retype = (value: Value): void => ir.setType(value, this.replace(ir.typeOf(value)));
    if (attributes) {
      const properties = ir.rawProperties(op);
      if (properties) ir.setProperties(op, this.replace(properties));
      ir.setAttributes(op, this.replace(ir.attributes(op)));
    }
    if (locations) ir.setLocation(op, relocated(ir.location(op)));
    if (types) ir.results(op).forEach(retype);
    if (!types && !locations) return;
    for (const block of ir.regions(op).flatMap((region) => ir.blocks(region))) {
      for (const argument of ir.arguments(block)) {
        if (types) retype(argument);
        if (locations) ir.setArgumentLocation(argument, relocated(ir.valueLocation(argument)));
      }
    }
  }

  /** Rewrites `root` and every op inside it. */
  replaceInTree(ir: Store, root: Op, parts?: ReplacedParts): void {
    walk(ir, root, (op) => this.replaceIn(ir, op, parts));
  }

  /** What stands for `element` inside its own replacement. */
  protected breakCycle(element: Element): Element {
    throw new Error(`the replacement of ${element} leads back to it, and no cycle breaker applies`);
  }

  /** The result if it is known at once. Otherwise there is a new frame. */
  private enter(original: Element): Element | undefined {
    const known = this.results.get(original);
    if (known) {
      if (known.restsOn) this.restOn(known.restsOn);
      return known.element;
    }
    const cycleStart = this.inProgress.get(original);
    if (cycleStart) {
      this.restOn([cycleStart]);
      return this.breakCycle(original);
    }
    const frame: Frame = { original, depth: this.frames.length, replacement: original, children: [], newChildren: [] };
    this.frames.push(frame);
    this.inProgress.set(original, frame);
    const answer = this.ask(original);
    frame.replacement = 'final' in answer ? answer.final : answer;
    if (frame.replacement === answer) frame.children = frame.replacement.children();
    return undefined;
  }

  private ask(element: Element): NonNullable<Replacement> {
    for (const callback of this.callbacks) {
      const answer = callback(element);
      if (answer) return answer;
    }
    return element;
  }

  private finish(frame: Frame): Element {
    const { original, replacement, children, newChildren, restsOn } = frame;
    const isChanged = newChildren.some((child, i) => child !== children[i]);
    const element = isChanged ? replacement.withChildren(this.context, newChildren) : replacement;
    this.popFrame();
    restsOn?.delete(frame);
    this.results.set(original, { element, restsOn: restsOn?.size ? restsOn : undefined });
    if (restsOn?.size) {
      const innermost = [...restsOn].reduce((a, b) => (a.depth > b.depth ? a : b));
      innermost.provisional ??= [];
      innermost.provisional.push(original);
      this.restOn(restsOn);
    }
    return element;
  }

  private popFrame(): void {
    const { original, provisional } = this.frames.pop()!;
    this.inProgress.delete(original);
    for (const element of provisional ?? []) this.results.delete(element);
  }

  private restOn(frames: Iterable<Frame>): void {
    const current = this.frames.at(-1)!;
    current.restsOn ??= new Set();
    for (const frame of frames) current.restsOn.add(frame);
  }
}

/**
 * A replacer for replacements that lead back to an element in progress. There a cycle breaker's answer stands in.
 * A result that holds such a stand-in is only reused inside that cycle.
 */
export class CyclicAttrTypeReplacer extends AttrTypeReplacer {
  private readonly breakers: ((element: Element) => Element | undefined)[] = [];

  /** The breaker added last is asked first, and may answer undefined to leave the choice to the others. */
  addCycleBreaker<E extends Element>(kind: ElementKind<E>, breaker: (element: E) => Element | undefined): this {
    this.breakers.unshift((element) => (element instanceof kind ? breaker(element) : undefined));
    return this;
  }

  protected override breakCycle(element: Element): Element {
    for (const breaker of this.breakers) {
      const standIn = breaker(element);
      if (standIn) return standIn;
    }
    return super.breakCycle(element);
  }
}
