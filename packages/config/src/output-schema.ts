// The `output` of a workflow's agent step: a JSON Schema for further fields of its envelope.
import { clip, messageOf, oneLine } from '@slipway/contracts';
import addFormats from 'ajv-formats';
import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';

type Output = Record<string, unknown>;

export interface OutputSchema {
  fields: string[];
  /** Looks only at `fields`, so that `additionalProperties: false` does not refuse the rest of the envelope. */
  violations(envelope: Record<string, unknown>): { path: string[]; message: string }[];
}

function compile(output: Output): ValidateFunction {
  // Strict about keywords, since a misspelt one would silently check nothing.
  const ajv = new Ajv2020({ allErrors: true, strictTypes: false, strictTuples: false, logger: false });
  addFormats(ajv);
  // Ajv knows one draft at a time, and with `$async` it would answer with a promise.
  return ajv.compile({ ...output, $schema: undefined, $async: undefined });
}

function fieldsOf({ properties = {}, required = [] }: { properties?: object; required?: string[] }): string[] {
  return [...new Set([...Object.keys(properties), ...required])];
}

const pathOf = ({ instancePath }: ErrorObject): string[] => instancePath.split('/').slice(1);

function describeError({ message = 'is not valid', params }: ErrorObject): string {
  const detail: unknown = params.allowedValues ?? params.allowedValue ?? params.additionalProperty;
  return detail === undefined ? message : `${message}: ${JSON.stringify(detail)}`;
}

/** Why `output` cannot be used, and where in it. */
export function outputSchemaProblem(output: Output): { path: string[]; message: string } | null {
  const example = 'write a JSON Schema such as { properties: { score: { type: number } }, required: [score] }';
  const meta = new Ajv2020({ logger: false });
  const error = meta.validateSchema({ ...output, $schema: undefined }) ? undefined : meta.errors?.[0];
  if (error) return { path: pathOf(error), message: `in a JSON Schema it ${describeError(error)}` };
  try {
    compile(output);
  } catch (cause) {
    return { path: [], message: `${clip(oneLine(messageOf(cause)).replace('strict mode: ', ''), 200)}; ${example}` };
  }
  const isObject = output.type === undefined || output.type === 'object';
  return isObject && fieldsOf(output).length > 0
    ? null
    : { path: [], message: `it names no field of the envelope; ${example}` };
}

export function readOutputSchema(output: Output): OutputSchema {
  const validate = compile(output);
  const fields = fieldsOf(output);
  return {
    fields,
    violations(envelope) {
      validate(Object.fromEntries(Object.entries(envelope).filter(([name]) => fields.includes(name))));
      return (validate.errors ?? []).map((error) =>
        error.keyword === 'required'
          ? { path: [...pathOf(error), String(error.params.missingProperty)], message: 'is required' }
          : { path: pathOf(error), message: describeError(error) },
      );
    },
  };
}
