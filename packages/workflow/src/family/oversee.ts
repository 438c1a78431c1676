// A parent's last step: wait for the children, and then have their pull requests link each other.
import { anyJob } from '../job-inputs';
import { fact, work, type Readers, type StepRule, type Wanted } from '../move';
import type { Child, Run } from '../run';
import { askAboutStopped, deliverable, isReady } from './stopped';
import { hasStopped, providersOf, repoNamed, siblingsOf } from './view';

export const oversee: StepRule = (run) => {
  const included = run.children.filter((child) => !child.left_out);
  if (included.every(({ report }) => report?.summary.state === 'completed')) {
    const links = included.flatMap((child) => linking(run, child));
    return links.length > 0 ? work('delivering', 'Linking the pull requests.', ...links) : null;
  }
  const stopped = included.filter(hasStopped);
  const holding = new Set(stopped.filter(({ report }) => !report?.accepted).map(({ name }) => name));
  const providers = providersOf(run);
  const idle = (child: Child): boolean =>
    hasStopped(child) || isReady(child) || (providers.get(child.name) ?? []).some((name) => holding.has(name));
  if (stopped.length > 0 && included.every(idle)) return askAboutStopped(run, deliverable(run));

  return run.state === 'delivering' || included.every(({ report }) => report?.accepted)
    ? work('delivering', 'Every repository is verified and approved.')
    : work('coding', 'Working in each repository, providers first.');
};

export const familyReaders: Readers<'link'> = {
  link: (_run, _answer, job) => [fact('child.linked', { name: job.key.slice('link:'.length) })],
};

function linking(run: Run, { name, report, linked }: Child): Wanted[] {
  const pull_request = report?.delivery?.pull_request?.number;
  if (linked || pull_request === undefined) return [];
  const build: Wanted['build'] = (attempt) => ({
    kind: 'link',
    input: { ...anyJob(run, attempt), repo: repoNamed(run, name), pull_request, siblings: siblingsOf(run) },
  });
  return [{ key: `link:${name}`, label: `link ${name}`, at: null, build }];
}
