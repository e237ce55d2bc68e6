import { Element } from './element.ts';
import { SideTable } from './store/side-table.ts';

/** Compared by value: numbers, bigints, strings, booleans, arrays and bytes. Any other object, by identity. */
type Key = unknown;

const mix = (hash: number, word: number): number => {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
};

function hashBytes(hash: number, bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) hash = mix(hash, view.getInt32(at, true));
  for (; at < bytes.length; at++) hash = mix(hash, bytes[at]);
  return hash;
}

const wideWord = new BigInt64Array(1);
const halves = new Int32Array(wideWord.buffer);

function hashBigInt(hash: number, value: bigint): number {
  wideWord[0] = BigInt.asIntN(64, value) === value ? value : value % 0x1fffffffffffffffn;
  return mix(mix(hash, halves[0]), halves[1]);
}

/** The largest id that `hashKey` has met since this was last cleared. */
let newestPart = 0;

function hashKey(hash: number, key: Key): number {
  if (typeof key === 'object') {
    if (Array.isArray(key)) for (let i = 0; i < key.length; i++) hash = hashKey(hash, key[i]);
    else if (key instanceof Element) {
      const { id } = key;
      if (id > newestPart) newestPart = id;
      return mix(hash, id);
    } else if (key instanceof Uint8Array) return hashBytes(hash, key);
  } else if (typeof key === 'string') {
    for (let i = 0; i < key.length; i++) hash = mix(hash, key.charCodeAt(i));
  } else if (typeof key === 'bigint') return hashBigInt(hash, key);
  else if (typeof key === 'number') return mix(hash, key);
  return mix(hash, key === true ? 1 : 2);
}

function sameKey(a: Key, b: Key): boolean {
  if (a === b) return true;
  if (typeof a !== 'object') return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !sameKey(a[i], b[i])) return false;
    return true;
  }
  if (!(a instanceof Uint8Array && b instanceof Uint8Array) || a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Whether the fields of `element` that follow `id` start with `args`. An element is its own key, which halves its cost. */
function isMadeOf(element: Element, args: readonly Key[]): boolean {
  let index = -1;
  for (const field in element) {
    if (index >= 0 && !sameKey(element[field as keyof Element], args[index])) return false;
    if (++index === args.length) return true;
  }
  return false;
}

const FIRST_INTERNED_ID = 64;
/** By id. Zero is no element's. */
const predefined: Element[] = new Array(FIRST_INTERNED_ID).fill(undefined);
let predefinedCount = 0;

/** Makes `element` a constant that every context shares, such as `i32`. Only for the few builtin ones. */
export function predefine<E extends Element>(element: E): E {
  element.id = ++predefinedCount;
  predefined[element.id] = element;
  return element;
}

/** Keeps one element for each class and constructor arguments. */
export class Interner {
  /** By id. */
  readonly elements: Element[] = predefined.slice();
  /**
   * For each id, the hash and the id of the first element whose newest part it is. Most new elements are made of a part
   * that is new too, so they land here in order and spare the hash table a miss of the processor's cache.
   */
  private readonly firstWholes = new SideTable<number>(4 * FIRST_INTERNED_ID);
  /** The other elements: open addressing over pairs of hash and id. */
  private slots = new Int32Array(128);
  private slotsUsed = 0;

  /**
   * The constructor must keep `args`, in order, as the first fields of its own, which parameter properties do.
   * So the caller must not change arrays among them afterwards.
   */
  intern<Args extends unknown[], E extends Element>(kind: new (...args: Args) => E, ...args: Args): E {
    newestPart = 0;
    const hash = hashKey(0, args);
    const { slots, firstWholes } = this;
    const pair = 2 * newestPart;
    const first = firstWholes.get(pair + 1);
    if (first !== 0) {
      if (firstWholes.get(pair) === hash && this.holds(first, kind, args)) return this.elements[first] as E;
      const mask = slots.length - 2;
      for (let slot = (hash << 1) & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
        if (slots[slot] === hash && this.holds(slots[slot + 1], kind, args)) return this.elements[slots[slot + 1]] as E;
      }
    }
    const element = this.add(new kind(...args));
    const id = this.elements.length - 1;
    if (CHECK_HANDLES && !isMadeOf(element, args)) throw new Error(`${kind.name} does not keep its arguments`);
    if (first === 0) {
      firstWholes.set(pair, hash);
      firstWholes.set(pair + 1, id);
    } else {
      this.insert(hash, id);
      if (++this.slotsUsed * 3 > slots.length) this.grow();
    }
    return element;
  }

  /** Adds an element that equals no other, such as a distinct attribute. */
  add<E extends Element>(element: E): E {
    element.id = this.elements.push(element) - 1;
    return element;
  }

  private holds(id: number, kind: unknown, args: readonly Key[]): boolean {
    return this.elements[id].constructor === kind && isMadeOf(this.elements[id], args);
  }

  private insert(hash: number, id: number): void {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = (hash << 1) & mask;
    while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    slots[slot] = hash;
    slots[slot + 1] = id;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) this.insert(old[slot], old[slot + 1]);
  }
}
