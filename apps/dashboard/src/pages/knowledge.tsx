import {
  describeSync,
  KnowledgeChange,
  KnowledgeList,
  KnownRepo,
  MAX_LEARNING_LENGTH,
  SyncState,
} from '@slipway/contracts';
import { useMutation, type UseMutationResult, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { ask } from '../api/client';
import { queries, useMay, useRepositories } from '../api/queries';
import { Card, Title } from '../parts/blocks';
import { Confirm } from '../parts/confirm';
import { Field, Form } from '../parts/forms';
import { Empty, Failure, Loaded } from '../parts/states';

function useChange(path: string): UseMutationResult<KnowledgeChange, Error, object> {
  return useMutation({
    mutationFn: (body: object) => ask(KnowledgeChange, path, { body }),
    onSettled: () => queries.invalidateQueries({ queryKey: ['knowledge'] }),
  });
}

function Learnings({ repo, words }: { repo: string; words: string }): ReactNode {
  const list = useQuery({
    queryKey: ['knowledge', 'of', repo],
    queryFn: () => ask(KnowledgeList, `knowledge?${new URLSearchParams({ key: repo })}`),
  });
  const remove = useChange('knowledge/remove');
  const mayRun = useMay('run');
  return (
    <Loaded query={list}>
      {({ entries }) => {
        const found = entries.filter(({ kind, text }) =>
          `${kind} ${text}`.toLowerCase().includes(words.trim().toLowerCase()),
        );
        if (found.length === 0) return <Empty title="No learning matches" />;
        return (
          <>
            <Failure error={remove.error} />
            <ul className="card learnings">
              {found.map(({ id, kind, text, run_id }) => (
                <li key={id}>
                  <span className="tag">{kind}</span>
                  <div>
                    <p className="prose">{text}</p>
                    <small>
                      {run_id === null ? (
                        'Added by a person'
                      ) : (
                        <Link to={`/runs/${run_id}`}>Learned in run {run_id}</Link>
                      )}
                    </small>
                  </div>
                  {mayRun && (
                    <Confirm
                      label="Remove"
                      question="Remove this learning?"
                      consequence={`Agents will no longer be told: ${text}`}
                      yes="Remove it"
                      onConfirm={() => remove.mutate({ repo: { key: repo }, id })}
                    />
                  )}
                </li>
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}

function AddLearning({ shown, onAdded }: { shown: string | undefined; onAdded: (key: string) => void }): ReactNode {
  const repositories = useRepositories().data ?? [];
  const add = useChange('knowledge');
  return (
    <Card title="Add a learning">
      <Form
        onSubmit={({ text, form }) => {
          const typed = text('repo')?.trim();
          const repo =
            typed === undefined ? { key: shown } : (repositories.find(({ location }) => location === typed) ?? typed);
          const onSuccess = (change: KnowledgeChange): void => {
            form.reset();
            onAdded(change.repo);
          };
          add.mutate({ repo, kind: text('kind'), text: text('text') }, { onSuccess });
        }}
      >
        <Field label="What should later agents know?">
          {(control) => <textarea {...control} name="text" rows={2} required maxLength={MAX_LEARNING_LENGTH} />}
        </Field>
        <div className="pairs">
          <Field label="Kind">
            {(control) => (
              <select {...control} name="kind">
                <option>pattern</option>
                <option>gotcha</option>
                <option>decision</option>
              </select>
            )}
          </Field>
          <Field
            label="About"
            hint={`A repository's URL or path${shown ? '; the one shown above, if left empty' : ''}`}
          >
            {(control) => <input {...control} name="repo" list="repositories" required={!shown} autoComplete="off" />}
          </Field>
        </div>
        <datalist id="repositories">
          {repositories.map(({ location }) => (
            <option key={location} value={location} />
          ))}
        </datalist>
        <Failure error={add.error} />
        {add.data?.changed === false && <p role="status">That is known already.</p>}
        <button className="primary" disabled={add.isPending}>
          Add
        </button>
      </Form>
    </Card>
  );
}

export function Knowledge(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const [words, setWords] = useState('');
  const mayRun = useMay('run');
  const known = useQuery({
    queryKey: ['knowledge', 'repositories'],
    queryFn: () => ask(KnownRepo.array(), 'knowledge/repositories'),
  });
  const sync = useQuery({ queryKey: ['knowledge', 'sync'], queryFn: () => ask(SyncState, 'knowledge/sync') }).data;
  const shown = (known.data?.find(({ key }) => key === search.get('repo')) ?? known.data?.[0])?.key;
  return (
    <div className="narrow">
      <Title>Knowledge</Title>
      {sync && sync.status !== 'off' && (
        <p className={sync.status === 'failed' ? 'notice warning' : 'muted'}>Sync: {describeSync(sync)}</p>
      )}
      <Loaded query={known}>
        {(repos) =>
          shown === undefined ? (
            <Empty title="Nothing has been learned yet">
              Agents note patterns, gotchas and decisions as they work, and later agents on the same repository are told
              them.
            </Empty>
          ) : (
            <>
              <div className="filters">
                <Field label="Repository">
                  {(control) => (
                    <select {...control} value={shown} onChange={({ target }) => setSearch({ repo: target.value })}>
                      {repos.map(({ key, learnings }) => (
                        <option key={key} value={key}>
                          {key} ({learnings})
                        </option>
                      ))}
                    </select>
                  )}
                </Field>
                <Field label="Search">
                  {(control) => (
                    <input {...control} type="search" value={words} onChange={({ target }) => setWords(target.value)} />
                  )}
                </Field>
              </div>
              <Learnings key={shown} repo={shown} words={words} />
            </>
          )
        }
      </Loaded>
      {mayRun && <AddLearning shown={shown} onAdded={(repo) => void setSearch({ repo })} />}
    </div>
  );
}
