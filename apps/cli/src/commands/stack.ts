import { readConfig } from '@slipway/config';
import { namedConfig } from '../client/server';
import { markStopped } from '../client/stop-mark';
import { withInvocation } from '../invocation';
import type { GlobalOptions } from '../options';
import { print, printJson, tell } from '../output';
import { runStack, stackHome, stopStack } from '../stack/index';

export async function up(options: GlobalOptions): Promise<void> {
  const { env } = process;
  const configFile = namedConfig(options);
  await readConfig({ file: configFile, env, home: stackHome(env) });
  await runStack({ env, configFile, progress: (line) => tell(withInvocation(line)) });
}

export async function down(options: GlobalOptions): Promise<void> {
  markStopped(stackHome(process.env));
  const stopped = await stopStack(process.env);
  if (options.json) printJson({ stopped });
  else
    print(
      stopped
        ? 'Stopped the embedded stack. Its runs go on when it next starts.'
        : 'The embedded stack is not running.',
    );
}
