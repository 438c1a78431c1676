import type { BriefContext } from '../types';
import { bullets, paragraphs, section } from './markup';

export function commitStyleSections({ commitStyle }: BriefContext): string {
  const { rules = [], examples = [] } = commitStyle ?? {};
  return paragraphs(
    section('Commit style', 'Write `commit_message` as this repository does, with no trailers.', bullets(rules)),
    section('Recent subjects', 'Follow their form. They say nothing about your job.', bullets(examples)),
  );
}
