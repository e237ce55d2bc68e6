import { CallSiteLoc, FileLineColLoc, FusedLoc, LocationAttr, NameLoc, unknownLoc } from '../ir/locations.ts';
import type { Token } from './scanner.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';
import { TypeRules } from './type-rules.ts';

export abstract class LocationRules extends TypeRules {
  /** Neighbouring locations mostly name one file, so its name is only decoded when it changes. */
  private lastFile = '';

  private readonly locations = this.choice<LocationAttr>(
    [
      () => this.call(this.fileOrNameLocationRule),
      () => {
        const attribute = this.call(this.namedAttributeRule);
        if (this.RECORDING_PHASE) return unknownLoc;
        return attribute instanceof LocationAttr
          ? attribute
          : this.fail(`expected location attribute, but got${attribute}`);
      },
      () => this.call(this.callSiteLocationRule),
      () => this.call(this.fusedLocationRule),
      () => this.take(T.Unknown) && unknownLoc,
    ],
    'expected location instance',
  );

  /** What stands inside `loc(...)`. */
  readonly locationRule: Rule<LocationAttr> = this.RULE('locationRule', () => {
    this.enterNesting();
    const location = this.choose(this.locations);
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
    const position = this.optional(T.Colon, this.positionRule, 0, name);
    if (position) return position;
    const child = this.optional(T.LeftParen, this.childLocationRule, 1);
    return this.RECORDING_PHASE ? unknownLoc : NameLoc.get(this.context, this.scanner.stringValue(name), child);
  });

  private readonly childLocationRule: Rule<LocationAttr> = this.RULE('childLocationRule', () => {
    this.take(T.LeftParen);
    const location = this.call(this.locationRule);
    this.take(T.RightParen, "expected ')' after child location of NameLoc");
    return location;
  });

  /** `:line`, `:line:column`, `:line:column to :column` or `:line:column to line:column`. */
  private readonly positionRule: Rule<LocationAttr, [file: Token]> = this.RULE('positionRule', (file: Token) => {
    this.take(T.Colon);
    const line = this.positionNumber('line');
    const column = this.optional(T.Colon, this.columnRule, 0);
    const end = column === undefined && !this.RECORDING_PHASE ? undefined : this.optional(T.To, this.rangeEndRule, 1);
    if (this.RECORDING_PHASE) return unknownLoc;
    return FileLineColLoc.get(this.context, this.fileName(file), line, column ?? 0, end?.line, end?.column);
  });

  private readonly columnRule: Rule<number> = this.RULE('columnRule', () => {
    this.take(T.Colon);
    return this.positionNumber('column');
  });

  private readonly rangeEndRule: Rule<{ line?: number; column: number }> = this.RULE('rangeEndRule', () => {
    this.take(T.To);
    const line = this.OPTION(() => this.positionNumber('end line'));
    this.take(T.Colon, 'expected either integer or `:` post `to` in FileLineColRange');
    return { line, column: this.positionNumber('column', 1) };
  });

  private positionNumber(what: string, index = 0): number {
    if (this.RECORDING_PHASE) return this.take(T.Integer, undefined, index).key;
    const { token, scanner } = this;
    const value = this.atToken(T.Integer) && (token.key >= 0 ? token.key : Number(scanner.integerValue(token)));
    if (value === false || value >= 2 ** 32) this.failExpected(`expected integer ${what} number in FileLineColRange`);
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
