/** Matches a pull request template in each folder. A folder is a pattern that ends in "/", or is empty for the root. */
export function templatesIn(...folders: string[]): RegExp[] {
  return folders.map((folder) => new RegExp(`^${folder}pull_request_template(\\.md|\\.txt)?$`, 'i'));
}
