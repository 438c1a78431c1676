import pg from 'pg';

/** Runs statements one by one, and gives the last one's rows. */
export async function sql(connectionString: string, ...statements: string[]) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    for (const statement of statements.slice(0, -1)) await client.query(statement);
    return (await client.query(statements.at(-1)!)).rows;
  } finally {
    await client.end();
  }
}
