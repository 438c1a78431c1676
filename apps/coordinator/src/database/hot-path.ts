import pg from 'pg';
import { Prisma } from '../generated/client';

const CONNECTIONS = 4;

/**
 * Each statement is planned once for a connection, perhaps while its tables are empty, and that plan must hold when they are
 * large. All of them look rows up by key, so the planner is left no other way.
 */
const PLANNER = [
  'plan_cache_mode=force_generic_plan',
  'enable_seqscan=off',
  'enable_hashjoin=off',
  'enable_mergejoin=off',
  'jit=off',
];

/** For the few statements that every step makes. Planning one anew, and Prisma's work round it, cost more than running it. */
export class HotPath {
  private readonly pool: pg.Pool;
  private readonly names = new Map<string, string>();

  constructor(config: pg.PoolConfig) {
    const options = [config.options, ...PLANNER.map((setting) => `-c ${setting}`)].join(' ');
    // The pool replaces a connection that broke while it was idle.
    this.pool = new pg.Pool({ ...config, options, max: CONNECTIONS }).on('error', () => undefined);
  }

  /** A tag, like `$queryRaw`. Every text stays prepared, so it must not vary with the number of values. A bigint comes as a string. */
  async rows<Row extends object>(strings: TemplateStringsArray, ...given: unknown[]): Promise<Row[]> {
    const { text, values } = Prisma.sql(strings, ...given);
    const name = this.names.get(text) ?? `s${this.names.size}`;
    this.names.set(text, name);
    return (await this.pool.query<Row>({ name, text, values })).rows;
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
