import {
  executeSync,
  getNamedType,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  NoDeprecatedCustomRule,
  parse,
  specifiedRules,
  validate,
  type ValidationRule,
  valueFromASTUntyped,
} from 'graphql';

/** GitHub demands this of every connection, though its schema cannot say so. */
const pagesAreBounded: ValidationRule = (context) => ({
  Field({ name, arguments: given = [] }) {
    if (!getNamedType(context.getType())?.name.endsWith('Connection')) return;
    const limit = given.find((argument) => ['first', 'last'].includes(argument.name.value));
    const size = limit ? Number(valueFromASTUntyped(limit.value)) : 0;
    if (!(size >= 1 && size <= 100))
      context.reportError(new GraphQLError(`${name.value} needs first or last, from 1 to 100`));
  },
});

/** How a request's document and its variables depart from the schema. */
export function graphqlErrors(schema: GraphQLSchema, { query, variables }): string[] {
  const document = parse(query);
  const declared = getOperationAST(document)!.variableDefinitions ?? [];
  const errors = [
    ...validate(schema, document, [...specifiedRules, NoDeprecatedCustomRule, pagesAreBounded]),
    ...(getVariableValues(schema, declared, variables).errors ?? []),
  ];
  const unknown = Object.keys(variables).filter(
    (name) => !declared.some(({ variable }) => variable.name.value === name),
  );
  return [...errors.map(({ message }) => message), ...unknown.map((name) => `$${name} is unknown`)];
}

/** How `data` departs from what the schema lets that request be answered with. */
export function replyErrors(schema: GraphQLSchema, { query, variables }, data: unknown): string[] {
  const { errors = [] } = executeSync({ schema, document: parse(query), variableValues: variables, rootValue: data });
  return errors.map(({ message }) => message);
}
