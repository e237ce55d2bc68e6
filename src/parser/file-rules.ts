import type { Block } from '../ir/handles.ts';
import type { SourceNames } from '../ir/source-names.ts';
import type { Store } from '../ir/store/store.ts';
import type { LookaheadTables } from './lookahead.ts';
import { EXPECTED_OP, OperationRules } from './operation-rules.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';

/** The whole grammar. */
export class FileRules extends OperationRules {
  private readonly fileRule: Rule<void, [Block]> = this.RULE('fileRule', (block: Block) => {
    this.repeated(this.atItem, this.itemRule, 0, block);
  });

  private readonly atItem = (): boolean => !this.atToken(T.End);

  private readonly items = this.choice<unknown, Block>(
    [
      (block) => this.call(this.operationRule, block),
      () => this.call(this.aliasDefinitionRule),
      () => this.call(this.fileMetadataRule),
    ],
    EXPECTED_OP,
  );

  private readonly itemRule: Rule<void, [Block]> = this.RULE('itemRule', (block: Block) => {
    this.choose(this.items, block);
  });

  constructor(lookaheadTables?: LookaheadTables) {
    super(lookaheadTables);
    // V8 keeps an object with this many fields as a slow dictionary, unless it serves as a prototype.
    for (const _ in Object.create(this)) break;
  }

  /** Reads the top-level ops between two offsets of the source into a new block. */
  parseFile(ir: Store, start: number, end: number, recorded: SourceNames | undefined): Block {
    this.beginProgram(ir, end, recorded);
    this.scanner.start = start;
    this.scanner.restartAt(start);
    const block = ir.createBlock();
    this.names.enterRegion();
    this.invoke(this.fileRule, block);
    this.names.finish();
    this.settleLocations();
    this.names.leaveRegion();
    return block;
  }
}
