import { count, isBlocked, isFinished, isWorking, RunPage, RunState, type RunSummary } from '@slipway/contracts';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { useStream } from '../api/feeds';
import { useMay, useRepositories } from '../api/queries';
import { markOf } from '../model/pull';
import { cost, repoName, STATES } from '../model/words';
import { Title } from '../parts/blocks';
import { Field } from '../parts/forms';
import { Age, Badge, Meter, Nothing } from '../parts/marks';
import { Empty, Failure, Loading, Reconnecting } from '../parts/states';

const GROUPS = [
  { id: 'needs-you', label: 'Needs you', holds: isBlocked },
  { id: 'at-work', label: 'At work', holds: isWorking },
  { id: 'ended', label: 'Ended', holds: isFinished },
];

/** The one line under a run's title: what it needs, or how it ended. */
function subtitleOf({ question, result, resume_at, children, evaluation, is_check }: RunSummary): string | null {
  if (evaluation) return 'Part of an evaluation, which delivers nothing.';
  if (question) return question.text;
  if (resume_at) return `Goes on by itself at ${new Date(resume_at).toLocaleString()}`;
  if (result?.blocker) return result.blocker;
  if (result)
    return result.residual_risks.length > 0
      ? `${is_check ? 'Passed' : 'Delivered'}, with ${count(result.residual_risks.length, 'residual risk')}`
      : null;
  const stopped = children.filter(({ state }) => isBlocked(state) || state === 'failed');
  return stopped.length > 0 ? `Stopped: ${stopped.map(({ name }) => name).join(', ')}` : null;
}

function Row({ run }: { run: RunSummary }): ReactNode {
  const { id, title, repo, progress, children, children_are } = run;
  const subtitle = subtitleOf(run);
  const repos = children_are === 'repositories' && children.length > 0 ? children.map((child) => child.repo) : [repo];
  return (
    <li className="run-row">
      <Badge {...markOf(run)} />
      <div className="what">
        <Link to={`/runs/${id}`}>{title || id}</Link>
        {subtitle && <p className="news">{subtitle}</p>}
        <small>
          <span title={repos.join('\n')}>{repos.map(repoName).join(', ')}</span>
          {run.input_kind && ` · ${children_are === 'features' ? 'queue' : run.input_kind}`} · <code>{id}</code>
        </small>
      </div>
      <span>
        {progress?.total ? (
          <Meter {...progress} label={children_are === 'features' ? 'Features done' : 'Tasks done'} />
        ) : (
          <Nothing />
        )}
      </span>
      <span className="figure">{cost(run.cost) ?? <Nothing />}</span>
      <span className="figure muted">
        <Age time={run.created_at} />
      </span>
    </li>
  );
}

function Group({ title, runs, urgent = false }: { title: string; runs: RunSummary[]; urgent?: boolean }): ReactNode {
  if (runs.length === 0) return null;
  return (
    <section aria-label={title} className={urgent ? 'run-group urgent' : 'run-group'}>
      <h2>{title}</h2>
      <ul className="card">
        {runs.map((run) => (
          <Row key={run.id} run={run} />
        ))}
      </ul>
    </section>
  );
}

function List({
  query,
  filtered,
  onNext,
}: {
  query: string;
  filtered: boolean;
  onNext: (after: string) => void;
}): ReactNode {
  const [page, setPage] = useState<RunPage | null>(null);
  const { lost, error } = useStream(`runs?${query}`, (pages) => setPage(RunPage.parse(pages.at(-1))));
  const { runs = [], next = null } = page ?? {};
  const needing = runs.filter(({ state }) => isBlocked(state));
  useEffect(() => {
    document.title = `${needing.length > 0 ? `(${needing.length}) ` : ''}Runs · Slipway`;
  }, [needing.length]);
  return (
    <>
      <Reconnecting lost={lost} />
      <Failure error={error} retry={() => location.reload()} />
      {!page && !error && <Loading />}
      {page && runs.length === 0 && filtered && (
        <Empty title="No run matches">
          <Link to="/">Show all runs</Link>
        </Empty>
      )}
      {page && runs.length === 0 && !filtered && (
        <Empty title="No runs yet">
          <Link to="/new">Start one here</Link>, or try <code>slipway demo</code> in a terminal. It shows up at once.
        </Empty>
      )}
      {runs.length > 0 && needing.length === 0 && !filtered && <p className="muted">No run is waiting for you.</p>}
      {GROUPS.map(({ id, label, holds }) => (
        <Group key={id} title={label} runs={runs.filter(({ state }) => holds(state))} urgent={holds === isBlocked} />
      ))}
      {next !== null && (
        <button type="button" className="more" onClick={() => onNext(next)}>
          Next page
        </button>
      )}
    </>
  );
}

export function Runs(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const repositories = useRepositories();
  const mayRun = useMay('run');
  const [state, repo, after] = [search.get('state') ?? '', search.get('repo') ?? '', search.get('after') ?? ''];
  const group = GROUPS.find(({ id }) => id === state);
  const given = (values: Record<string, string>): URLSearchParams =>
    new URLSearchParams(Object.entries(values).filter(([, value]) => value !== ''));
  const states = group ? RunState.options.filter(group.holds).join() : state;
  const query = given({ order: 'attention', state: states, repo, after }).toString();
  const locations = [...new Set([...(repositories.data ?? []).map(({ location }) => location), repo])].filter(Boolean);
  const nameOf = (location: string): string =>
    locations.some((other) => other !== location && repoName(other) === repoName(location))
      ? location
      : repoName(location);

  return (
    <>
      <div className="heading">
        <Title>Runs</Title>
        {mayRun && (
          <Link to="/new" className="button primary">
            New run
          </Link>
        )}
      </div>
      <div className="filters">
        <Field label="State">
          {(control) => (
            <select
              {...control}
              value={state}
              onChange={({ target }) => setSearch(given({ state: target.value, repo }))}
            >
              <option value="">Any</option>
              {GROUPS.map(({ id, label, holds }) => (
                <optgroup key={id} label={label}>
                  <option value={id}>{label}: all</option>
                  {RunState.options.filter(holds).map((one) => (
                    <option key={one} value={one}>
                      {STATES[one].label}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          )}
        </Field>
        <Field label="Repository">
          {(control) => (
            <select
              {...control}
              value={repo}
              onFocus={() => void repositories.refetch()}
              onChange={({ target }) => setSearch(given({ state, repo: target.value }))}
            >
              <option value="">Any</option>
              {locations.map((location) => (
                <option key={location} value={location}>
                  {nameOf(location)}
                </option>
              ))}
            </select>
          )}
        </Field>
        {after && <Link to={{ search: given({ state, repo }).toString() }}>Back to the first page</Link>}
      </div>
      <List
        key={query}
        query={query}
        filtered={Boolean(state || repo || after)}
        onNext={(next) => {
          void setSearch(given({ state, repo, after: next }));
          scrollTo(0, 0);
        }}
      />
    </>
  );
}
