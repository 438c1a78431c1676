// Risk tiers. Rules only ever add to the default ones, so no file of a repository can lower a tier.
import type { Contract } from '@slipway/contracts';
import picomatch from 'picomatch';

export type Tier = Contract['taskRiskTier'];
export type RiskRules = Contract['riskTierRules'];

const TIERS: Tier[] = ['low', 'medium', 'high'];

const DEFAULT_RISK_RULES: Record<Tier, string[]> = {
  high: [
    '**/{auth,authn,authz,authentication,authorization,oauth}/**',
    '**/{auth,authn,authz,authentication,authorization,oauth}{.,-,_}*',
    '**/{migration,migrations,migrate,alembic}/**',
    '**/*.proto',
    '**/{secret,secrets,credentials}/**',
    '**/{.env,.env.*,secret.*,secrets.*,credentials.*,*.pem,*.key}',
    '**/{payment,payments,billing}/**',
    '**/{payment,payments,billing}{.,-,_}*',
    '**/{infra,infrastructure,terraform,helm,k8s,kubernetes}/**',
    '**/{*.tf,Dockerfile,Dockerfile.*,docker-compose*,.gitlab-ci.yml}',
    '.{github,gitea,forgejo}/workflows/**',
  ],
  medium: [
    '**/{domain,service,services,models}/**',
    '**/{api,controllers,endpoints,handlers,routes}/**',
    '**/{integration,integrations,webhooks}/**',
    '**/{config,configs,settings}/**',
    '**/{*.config.*,config.*,settings.*}',
  ],
  low: ['**'],
};

export function isAbove(tier: Tier, other: Tier): boolean {
  return TIERS.indexOf(tier) > TIERS.indexOf(other);
}

export function allRules(...more: RiskRules[]): Record<Tier, string[]> {
  const of = (tier: Tier): string[] => [
    ...new Set([DEFAULT_RISK_RULES, ...more].flatMap((rules) => rules[tier] ?? [])),
  ];
  return { high: of('high'), medium: of('medium'), low: of('low') };
}

/** The highest tier of any of the paths. A path may be a folder's, as in a plan. */
export function tierOf(paths: readonly string[], ...more: RiskRules[]): Tier {
  const rules = allRules(...more);
  const plain = paths.map((path) => path.replace(/^\.\/|\/$/g, ''));
  return TIERS.findLast((tier) => plain.some(matcher(rules[tier]))) ?? 'low';
}

function matcher(globs: readonly string[]): (path: string) => boolean {
  const matches = picomatch(
    globs.map((glob) => glob.replace(/\/$/, '/**')),
    { dot: true, nocase: true },
  );
  return (path) => matches(path);
}
