import { unfenced } from '../files/code-fence.ts';
import { splitPart } from '../files/patterns.ts';
import { openPlainFile, type PlainFile } from '../files/plain-file.ts';
import { decodeText, type TextFile } from '../files/text-file.ts';
import type { Workspace } from '../files/workspace.ts';
import type { Judge, Sheet } from '../sheet.ts';

/** The table that is being looked for. */
export interface Wanted {
  /** The kind of table, which is also what rows in memory are called. */
  readonly table: string;
  readonly judge: Judge;
  readonly encoding?: string;
}

/** One name that the user gave for a table. It is taken for a file only when a source asks for its bytes. */
export class Input {
  private opening?: Promise<PlainFile>;
  private decoding?: Promise<TextFile>;

  constructor(
    readonly name: string,
    readonly wanted: Wanted,
    readonly workspace: Workspace,
  ) {}

  /** Unzipped, if it was gzipped. */
  file(): Promise<PlainFile> {
    this.opening ??= openPlainFile(splitPart(this.name).path, this.workspace);
    return this.opening;
  }

  /** The file as UTF-8. */
  text(): Promise<TextFile> {
    this.decoding ??= this.file()
      .then((file) => decodeText(file, this.wanted.encoding, this.workspace))
      .then((file) => unfenced(file, this.workspace));
    return this.decoding;
  }
}

/** One format that rows can be read from. */
export interface Source {
  /** A file is told by its first bytes, since standard input has no name. */
  isMine(input: Input): Promise<boolean>;
  open(input: Input): Promise<Sheet>;
}
