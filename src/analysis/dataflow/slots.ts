import { PagedTable } from '../../ir/store/side-table.ts';

/** What has a state in an analysis: a value, or past all values a number that stands for one result of a callable. */
export type Slot = number;

/** An element of a lattice, as a 32-bit integer that only its analysis can interpret. */
export type State = number;

/** The least state, which every slot starts in. */
export const NOTHING: State = 0;

export interface Lattice {
  /** The greatest state: what holds of a value that comes from, or goes to, code that cannot be seen. */
  readonly anything: State;
  /** The least state that covers two different ones, neither of which is `NOTHING`. Chains must be finite. */
  join(a: State, b: State): State;
}

/** The state of each slot. States only grow, and a slot's state always covers those of the slots linked into it. */
export class SlotStates {
  private readonly states = new PagedTable<Slot, State>();
  /** For each slot, where its newest link lies in `links`. */
  private readonly heads = new PagedTable<Slot>();
  /** Pairs of a target and the place of the link before. */
  private readonly links: number[] = [0, 0];
  private readonly grown: Slot[] = [];

  constructor(private readonly lattice: Lattice) {}

  get(slot: Slot): State {
    return this.states.get(slot);
  }

  join(slot: Slot, state: State): void {
    const old = this.states.get(slot);
    if (state === NOTHING || state === old) return;
    const joined = old === NOTHING ? state : this.lattice.join(old, state);
    if (joined === old) return;
    this.states.set(slot, joined);
    this.grown.push(slot);
  }

  /** From now on, `to` covers `from`. */
  link(from: Slot, to: Slot): void {
    const state = this.get(from);
    this.join(to, state);
    if (state === this.lattice.anything) return;
    this.heads.set(from, this.links.push(to, this.heads.get(from)) - 2);
  }

  /** Takes a slot whose state has grown, and passes that state along its links. */
  nextGrown(): Slot | undefined {
    const slot = this.grown.pop();
    if (slot === undefined) return undefined;
    for (let at = this.heads.get(slot); at !== 0; at = this.links[at + 1]) this.join(this.links[at], this.get(slot));
    return slot;
  }
}
