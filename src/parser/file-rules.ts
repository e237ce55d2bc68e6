import type { Block } from '../ir/handles.ts';
import type { SourceNames } from '../ir/source-names.ts';
import type { Store } from '../ir/store/store.ts';
import { EXPECTED_OP, OperationRules } from './operation-rules.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';

/** The whole grammar. */
export class FileRules extends OperationRules {
  private readonly fileRule: Rule<void, [Block]> = this.RULE('fileRule', (block: Block) => {
    const alternatives = [
      { ALT: () => this.SUBRULE(this.operationRule, { ARGS: [block] }) },
      { ALT: () => this.SUBRULE(this.aliasDefinitionRule) },
      { ALT: () => this.SUBRULE(this.fileMetadataRule) },
    ];
    this.MANY(() => this.OR(alternatives));
    this.ACTION(() => this.atToken(T.End) || this.failExpected(EXPECTED_OP));
  });

  constructor(validateGrammar = false) {
    super(validateGrammar);
    this.performSelfAnalysis();
  }

  /** Reads the top-level ops between two offsets of the source into a new block. */
  parseFile(ir: Store, start: number, end: number, recorded: SourceNames | undefined): Block {
    this.beginProgram(ir, end, recorded);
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
