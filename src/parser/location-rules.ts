import type { IOrAlt } from 'chevrotain';
import { CallSiteLoc, FileLineColLoc, FusedLoc, LocationAttr, NameLoc, unknownLoc } from '../ir/locations.ts';
import type { Token } from './scanner.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';
import { TypeRules } from './type-rules.ts';

const expectedNumber = (what: string): string => `expected integer ${what} number in FileLineColRange`;

export abstract class LocationRules extends TypeRules {
  private locationAlternatives: IOrAlt<LocationAttr>[] | undefined = undefined;
  /** Neighbouring locations mostly name one file, so its name is only decoded when it changes. */
  private lastFile = '';

  /** What stands inside `loc(...)`. */
  readonly locationRule: Rule<LocationAttr> = this.RULE('locationRule', () => {
    this.locationAlternatives ??= [
      { ALT: () => this.SUBRULE(this.fileOrNameLocationRule) },
      {
        ALT: () => {
          const attribute = this.SUBRULE(this.namedAttributeRule);
          return this.ACTION(() =>
            attribute instanceof LocationAttr
              ? attribute
              : this.fail(`expected location attribute, but got${attribute}`),
          );
        },
      },
      { ALT: () => this.SUBRULE(this.callSiteLocationRule) },
      { ALT: () => this.SUBRULE(this.fusedLocationRule) },
      {
        ALT: () => {
          this.take(T.Unknown);
          return unknownLoc;
        },
      },
    ];
    this.enterNesting();
    const location = this.OR({ DEF: this.locationAlternatives, ERR_MSG: 'expected location instance' });
    this.leaveNesting();
    return location;
  });

  private readonly callSiteLocationRule: Rule<LocationAttr> = this.RULE('callSiteLocationRule', () => {
    this.take(T.CallSite);
    this.take(T.LeftParen, "expected '(' in callsite location");
    const callee = this.SUBRULE(this.locationRule);
    this.take(T.At, "expected 'at' in callsite location");
    const caller = this.SUBRULE2(this.locationRule);
    this.take(T.RightParen, "expected ')' in callsite location");
    return this.ACTION(() => CallSiteLoc.get(this.context, callee, caller));
  });

  private readonly fusedLocationRule: Rule<LocationAttr> = this.RULE('fusedLocationRule', () => {
    this.take(T.Fused);
    const metadata = this.OPTION2(() => {
      this.take(T.Less);
      const attribute = this.SUBRULE(this.attributeRule);
      this.take(T.Greater, "expected '>' after fused location metadata");
      return attribute;
    });
    this.take(T.LeftSquare, "expected '[' in fused location");
    const locations = this.listUntil(T.RightSquare, "expected ']' in fused location", this.locationRule);
    return this.ACTION(() => FusedLoc.get(this.context, locations, metadata));
  });

  private readonly fileOrNameLocationRule: Rule<LocationAttr> = this.RULE('fileOrNameLocationRule', () => {
    const name = this.take(T.String);
    const position = this.OPTION(() => this.SUBRULE(this.positionRule, { ARGS: [name] }));
    if (position && !this.RECORDING_PHASE) return position;
    const child = this.OPTION2(() => {
      this.take(T.LeftParen);
      const location = this.SUBRULE(this.locationRule);
      this.take(T.RightParen, "expected ')' after child location of NameLoc");
      return location;
    });
    return this.ACTION(() => NameLoc.get(this.context, this.scanner.stringValue(name), child));
  });

  /** `:line`, `:line:column`, `:line:column to :column` or `:line:column to line:column`. */
  private readonly positionRule: Rule<LocationAttr, [file: Token]> = this.RULE('positionRule', (file: Token) => {
    this.take(T.Colon);
    const line = this.positionNumber(expectedNumber('line'), 0);
    let column = 0;
    let endLine: number | undefined;
    let endColumn: number | undefined;
    this.OPTION(() => {
      this.take(T.Colon, undefined, 1);
      column = this.positionNumber(expectedNumber('column'), 1);
      this.OPTION2(() => {
        this.take(T.To);
        endLine = this.OPTION3(() => this.positionNumber(expectedNumber('end line'), 2));
        this.take(T.Colon, 'expected either integer or `:` post `to` in FileLineColRange', 2);
        endColumn = this.positionNumber(expectedNumber('column'), 3);
      });
    });
    return this.ACTION(() => FileLineColLoc.get(this.context, this.fileName(file), line, column, endLine, endColumn));
  });

  private positionNumber(complaint: string, index: number): number {
    if (this.RECORDING_PHASE) return this.take(T.Integer, complaint, index).key;
    const { token, scanner } = this;
    if (!this.atToken(T.Integer)) this.failExpected(complaint);
    const value = token.key >= 0 ? token.key : Number(scanner.integerValue(token));
    if (value >= 2 ** 32) this.failExpected(complaint);
    scanner.advance();
    return value;
  }

  private fileName(token: Token): string {
    const { lastFile, scanner } = this;
    let isSame = token.end - token.start - 2 === lastFile.length && !lastFile.includes('\\');
    for (let i = 0; isSame && i < lastFile.length; i++) {
      isSame = scanner.bytes[token.start + 1 + i] === lastFile.charCodeAt(i);
    }
    if (!isSame) this.lastFile = scanner.stringValue(token);
    return this.lastFile;
  }
}
