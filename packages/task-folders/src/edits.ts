// Fingerprints of a folder's files, which tell a person's edit from a file that was only saved again.
import { BadInput, Contract, type FolderRecord, oneLine, StoredVerifies } from '@slipway/contracts';
import { type Folder, FOLDER_FILES, type FolderFile, hashOf, parseJson, unixText } from './files';
import { readState } from './state';

export type Fingerprints = FolderRecord['fingerprints'];

export const stateFingerprint = ({ state, work_commit }: FolderRecord): string =>
  hashOf(`${state} ${work_commit ?? ''}`);

/**
 * The same for any line endings, spacing at the ends of lines, layout of JSON, and letter case of a result or a tick.
 */
export function fingerprintOf(file: FolderFile, text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  try {
    if (file === 'state.md') return stateFingerprint(readState({ name: '.', texts: { [file]: text } }).record);
    if (file === 'contract.json') return hashOf(JSON.stringify(parseJson(Contract, text, file)));
    if (file === 'verifies.json') return hashOf(JSON.stringify(parseJson(StoredVerifies, text, file)));
  } catch (error) {
    // A file that a person is half way through changing is an edit like any other.
    if (!(error instanceof BadInput)) throw error;
  }
  const lines = unixText(text).replaceAll('[X]', '[x]').split('\n');
  const tidy = lines
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .join('\n');
  return hashOf(file === 'verifies.md' ? tidy.toLowerCase() : tidy);
}

export function criteriaFingerprint({ verificationCriteria }: Contract): string {
  const criteria = verificationCriteria.map(({ id, description }) => oneLine(`${id} ${description}`).toLowerCase());
  return hashOf(criteria.sort().join('\n'));
}

export function fingerprintsOf({ texts }: Folder): Fingerprints {
  return Object.fromEntries(
    FOLDER_FILES.flatMap((file) => [fingerprintOf(file, texts[file]) ?? []].flat().map((hash) => [file, hash])),
  );
}

/** Unlike `editedFiles`, this leaves out a file that the run has never seen, as in a folder that was made elsewhere. */
export function changedFiles(folder: Folder, known: Fingerprints): FolderFile[] {
  return editedFiles(folder, known).filter((file) => known[file] !== undefined);
}

export function editedFiles(folder: Folder, known: Fingerprints): FolderFile[] {
  return FOLDER_FILES.filter((file) => fingerprintOf(file, folder.texts[file]) !== known[file]);
}
