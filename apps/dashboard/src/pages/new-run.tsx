import { checkBranchName, nameOf, type RunRequest, Submission, Workflow } from '@slipway/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { z } from 'zod';
import { ask } from '../api/client';
import { useMay, useRepositories } from '../api/queries';
import { Fold, Title } from '../parts/blocks';
import { Checkbox, type Entries, Field, Form, NeedsScope } from '../parts/forms';
import { Failure } from '../parts/states';

const OPTIONS = [
  { name: 'base', label: 'Base', hint: "The remote's default branch, if left empty" },
  { name: 'branch', label: 'Branch', hint: 'Named after the change, if left empty' },
  { name: 'setup', label: 'Set-up command', hint: 'From the repository, if left empty' },
  { name: 'verify', label: 'Test command', hint: 'From the repository, if left empty' },
];

export function NewRun(): ReactNode {
  const navigate = useNavigate();
  const mayRun = useMay('run');
  const repositories = useRepositories().data ?? [];
  const workflows = useQuery({ queryKey: ['workflows'], queryFn: () => ask(Workflow.array(), 'workflows') }).data ?? [];
  const start = useMutation({
    mutationFn: (body: z.input<typeof RunRequest>) => {
      if (body.branch !== undefined) checkBranchName(body.branch);
      return ask(Submission, 'runs', { body });
    },
    onSuccess: ({ id, submission }) => navigate(`/runs/${id}`, { state: submission }),
  });

  function submit({ text }: Entries): void {
    const typed = text('repo')?.trim() ?? '';
    start.mutate({
      input: text('input') ?? '',
      // A repository that is known comes with its remote, which a pull request needs.
      repo: repositories.find(({ location }) => location === typed) ?? typed,
      workflow: text('workflow'),
      follow: text('follow') === undefined ? undefined : true,
      as: (['plan', 'instruction'] as const).find((kind) => kind === text('as')),
      ...Object.fromEntries(OPTIONS.map(({ name }) => [name, text(name)?.trim()])),
      ...Object.fromEntries(
        ['approve_plan', 'autonomous', 'draft', 'fresh'].map((name) => [name, text(name) !== undefined]),
      ),
    });
  }

  return (
    <div className="narrow">
      <Title>New run</Title>
      <Form className="form card" onSubmit={submit}>
        <Field label="What should be done?" hint="An instruction, a plan in Markdown, or an issue's URL">
          {(control) => <textarea {...control} name="input" rows={7} required />}
        </Field>
        <Field label="Repository" hint="A URL or, on the embedded stack, an absolute path">
          {(control) => (
            <input {...control} name="repo" list="repositories" required autoComplete="off" spellCheck={false} />
          )}
        </Field>
        <datalist id="repositories">
          {repositories.map(({ location }) => (
            <option key={location} value={location} />
          ))}
        </datalist>
        <Field label="Workflow">
          {(control) => (
            <select {...control} name="workflow">
              <option value="">The default for this input</option>
              {workflows.map(({ name, steps }) => (
                <option key={name} value={name}>
                  {name}: {steps.map(nameOf).join(', ')}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Checkbox name="approve_plan">Wait for me to approve the plan</Checkbox>
        <Checkbox name="follow">Follow the pull request: revise it for failed checks, comments and conflicts</Checkbox>
        <Fold summary="More options" keep>
          <div className="form">
            <div className="pairs">
              {OPTIONS.map(({ name, ...words }) => (
                <Field key={name} {...words}>
                  {(control) => <input {...control} name={name} spellCheck={false} />}
                </Field>
              ))}
            </div>
            <Field label="Read the text as">
              {(control) => (
                <select {...control} name="as">
                  <option value="">Whatever it looks like</option>
                  <option value="plan">A plan</option>
                  <option value="instruction">An instruction</option>
                </select>
              )}
            </Field>
            <Checkbox name="autonomous">Answer questions with their defaults</Checkbox>
            <Checkbox name="draft">Open the pull request as a draft</Checkbox>
            <Checkbox name="fresh">Start afresh, even if this input has a run</Checkbox>
          </div>
        </Fold>
        <Failure error={start.error} />
        {!mayRun && <NeedsScope scope="run" to="start a run" />}
        <button className="primary" disabled={!mayRun || start.isPending}>
          Start the run
        </button>
      </Form>
    </div>
  );
}
