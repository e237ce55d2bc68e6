import type { TokenType } from 'chevrotain';
import { isUpstreamDialect } from '../ir/dialect.ts';
import { type ResourceEntry, Resources, type ResourceValue } from '../ir/elements/resources.ts';
import { readWord } from '../ir/elements/scalars.ts';
import { AffineRules } from './affine-rules.ts';
import { Char } from './characters.ts';
import { isBooleanToken } from './scalar-packer.ts';
import type { Token } from './scanner.ts';
import { hexStringValue } from './tensor-literal.ts';
import type { Rule } from './token-parser.ts';
import { T } from './tokens.ts';

const ALIGNMENT_SIZE = 4;
const EXPECTED_KEY = "expected identifier key for 'resource' entry";

/** Where the entries of one `name: { ... }` go. */
interface ResourceGroup {
  readonly keyComplaint: string;
  add(key: string, value: Token): void;
}

/** The `{-# ... #-}` section, whose contents go to the context's `Resources`. */
export abstract class ResourceRules extends AffineRules {
  readonly fileMetadataRule: Rule<void> = this.RULE('fileMetadataRule', () => {
    this.take(T.MetadataBegin);
    this.entriesUntil(T.MetadataEnd, () => {
      const title = this.takeKey('expected identifier key in file metadata dictionary');
      this.take(T.Colon);
      const isExternal = title.text === 'external_resources';
      if (!this.RECORDING_PHASE && !isExternal && title.text !== 'dialect_resources') {
        this.fail(`unknown key '${title.text}' in file metadata dictionary`, title.start);
      }
      this.SUBRULE(this.resourceSectionRule, { ARGS: [isExternal] });
    });
  });

  private readonly resourceSectionRule: Rule<void, [boolean]> = this.RULE(
    'resourceSectionRule',
    (isExternal: boolean) => {
      this.take(T.LeftBrace);
      this.entriesUntil(T.RightBrace, () => {
        const name = this.takeKey(EXPECTED_KEY);
        this.take(T.Colon);
        this.take(T.LeftBrace, undefined, 1);
        const group = this.ACTION(() => (isExternal ? this.externalGroup(name.text) : this.dialectGroup(name)));
        this.SUBRULE(this.resourceEntriesRule, { ARGS: [group] });
      });
    },
  );

  private readonly resourceEntriesRule: Rule<void, [ResourceGroup]> = this.RULE(
    'resourceEntriesRule',
    (group: ResourceGroup) =>
      this.entriesUntil(T.RightBrace, () => {
        const key = this.SUBRULE(this.resourceKeyRule, { ARGS: [group?.keyComplaint] });
        this.take(T.Colon);
        // The group says what is wrong with any other token.
        if (this.RECORDING_PHASE) this.OR([T.String, T.True, T.False].map((type) => ({ ALT: () => this.take(type) })));
        else {
          group.add(key, this.token);
          this.scanner.advance();
        }
      }),
  );

  protected readonly resourceKeyRule: Rule<string, [string?]> = this.RULE(
    'resourceKeyRule',
    (complaint = EXPECTED_KEY) => {
      this.ACTION(() => this.atIdentifier() || this.atToken(T.String) || this.fail(complaint));
      const key = this.OR([T.Identifier, T.String].map((type) => ({ ALT: () => this.take(type) })));
      return this.ACTION(() => key.text || this.scanner.stringValue(key));
    },
  );

  private takeKey(complaint: string): Token {
    this.ACTION(() => this.atIdentifier() || this.fail(complaint));
    return this.take(T.Identifier);
  }

  /** Entries with commas between, and then `closer`. */
  private entriesUntil(closer: TokenType, entry: () => void): void {
    if (this.RECORDING_PHASE) this.MANY_SEP({ SEP: T.Comma, DEF: entry });
    else if (!this.atToken(closer)) {
      // Chevrotain would skip an entry that starts with the wrong token, and with it the entry's own message.
      for (entry(); this.atToken(T.Comma); entry()) this.take(T.Comma);
    }
    this.take(closer, `expected ',' or '${closer.name}'`);
  }

  private externalGroup(name: string): ResourceGroup {
    const { external } = this.context.extension(Resources);
    return this.keptGroup(external, name, "expected identifier key for 'external_resources' entry");
  }

  private dialectGroup({ text: name, start }: Token): ResourceGroup {
    const { blobs, opaque } = this.context.extension(Resources);
    if (name === 'builtin') {
      return { keyComplaint: EXPECTED_KEY, add: (key, value) => blobs.set(key, this.blobValue(key, value)) };
    }
    if (this.context.registry.dialect(name)) this.fail(`unexpected 'resource' section for dialect '${name}'`);
    if (!isUpstreamDialect(name)) this.fail(`dialect '${name}' is unknown`, start);
    return this.keptGroup(opaque, name, EXPECTED_KEY);
  }

  private keptGroup(groups: Map<string, ResourceEntry[]>, name: string, keyComplaint: string): ResourceGroup {
    const entries = groups.getOrInsert(name, []);
    return { keyComplaint, add: (key, value) => entries.push([key, this.resourceValue(key, value)]) };
  }

  private resourceValue(key: string, token: Token): ResourceValue {
    if (isBooleanToken(token)) return token.text === 'true';
    if (token.tokenTypeIdx !== T.String.tokenTypeIdx) this.fail(`expected string value for key '${key}'`, token.start);
    const { bytes } = this.scanner;
    const isBlob = bytes[token.start + 1] === Char.Zero && bytes[token.start + 2] === Char.LowerX;
    return isBlob ? this.blobValue(key, token) : this.scanner.stringValue(token);
  }

  private blobValue(key: string, token: Token): Uint8Array {
    const complaint = `expected hex string blob for key '${key}'`;
    const blob = hexStringValue(this.scanner, token) ?? this.fail(complaint, token.start);
    const aboutAlignment = `${complaint} to encode alignment in first ${ALIGNMENT_SIZE} bytes`;
    if (blob.length < ALIGNMENT_SIZE) this.fail(aboutAlignment, token.start);
    const alignment = readWord(blob, 0, ALIGNMENT_SIZE) >>> 0;
    const isEmpty = blob.length === ALIGNMENT_SIZE;
    if ((alignment & (alignment - 1)) !== 0 || (alignment === 0 && !isEmpty)) {
      this.fail(`${aboutAlignment}, but got non-power-of-2 value: ${alignment}`, token.start);
    }
    // With no data there is nothing to align, which MLIR writes as zero.
    return isEmpty ? blob.fill(0) : blob;
  }
}
