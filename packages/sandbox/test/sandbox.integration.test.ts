import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import which from 'which';
import { machine, writeFiles } from './sandbox-fixture';

describe('with bubblewrap', () => {
  test("neither Slipway's state nor the user's home can be read", async () => {
    const { home, state, workspace, open } = await machine();
    writeFiles(state, {
      'server.json': '{}',
      'jobs/2/workspace/a': '',
      'mirrors/x/HEAD': '',
      'jobs/1/workspace/own': '',
    });
    writeFiles(home, { '.ssh/id': '', 'sdk/tool': '', 'agent/cli.js': '' });
    const { canRead, confined } = await open({
      readable: [join(state, 'mirrors/x')],
      mounts: ['~/sdk', '/no/such/mount'],
    });
    expect(confined).toBe(true);
    for (const path of [
      `${state}/server.json`,
      `${state}/jobs/2/workspace/a`,
      `${home}/.ssh/id`,
      `${home}/agent/cli.js`,
    ])
      expect([path, await canRead(path)]).toEqual([path, false]);
    for (const path of [`${workspace}/own`, `${state}/mirrors/x/HEAD`, `${home}/sdk/tool`])
      expect([path, await canRead(path)]).toEqual([path, true]);
    expect(await canRead(`${home}/agent/cli.js`, { readable: [`${home}/agent`] })).toBe(true);
  });

  test('a workspace can be read-only for one program, but for the folders that it is granted', async () => {
    const { home, workspace, open } = await machine();
    writeFiles(workspace, { 'src/a': 'old', 'build/b': 'old' });
    writeFiles(home, { 'private/diary': '' });
    symlinkSync(join(home, 'private'), join(workspace, 'link'));
    const { shell } = await open();
    const writable = ['build', 'link'].map((name) => join(workspace, name));
    const script = 'for f in src/a new build/b link/diary; do if echo new > $f; then echo $f; fi; done';

    expect((await shell(script, { readOnlyWorkspace: true, writable })).stdout).toBe('build/b\n');
    expect((await shell(script)).stdout).toBe('src/a\nnew\nbuild/b\n');
  });

  test('a hidden file cannot be read, even through a link, and its neighbours can', async () => {
    const { open } = await machine();
    const folder = tempDir('secrets');
    writeFiles(folder, { 'data/token': 'secret', other: '' });
    symlinkSync('data/token', join(folder, 'token'));
    const { shell, canRead } = await open({
      mounts: [folder],
      hidden: [join(folder, 'token'), join(folder, 'missing')],
    });
    expect([
      (await shell(`cat '${folder}/token' '${folder}/data/token'`)).stdout,
      await canRead(`${folder}/other`),
    ]).toEqual(['', true]);
  });

  test('the state stays hidden inside a folder that is mounted', async () => {
    const { home, state, open } = await machine();
    writeFiles(home, { '.local/notes': '', '.local/state/slipway/server.json': '{}' });
    const { canRead } = await open({ mounts: [join(home, '.local'), state] });
    expect([await canRead(`${home}/.local/notes`), await canRead(`${state}/server.json`)]).toEqual([true, false]);
  });

  test("writes go only to the workspace, the job's folders, the cache and what was granted", async () => {
    const { home, state, workspace, open } = await machine();
    const outside = tempDir('outside');
    writeFiles(state, { 'mirrors/x/HEAD': '', 'handoff/.keep': '' });
    const { shell, homeDir } = await open({ readable: [join(state, 'mirrors/x')], mounts: [outside] });
    for (const dir of [home, state, outside, `${state}/mirrors/x`, `${state}/handoff`, dirname(workspace)]) {
      expect((await shell(`touch '${dir}/new'`)).exitCode).toBe(1);
      expect(existsSync(join(dir, 'new'))).toBe(false);
    }
    expect((await shell('test -w /usr || test -w /etc')).exitCode).toBe(1);
    const script = `touch new "$HOME/new" "$TMPDIR/new" "$CARGO_HOME/registry/new" '${state}/handoff/new'`;
    expect(await shell(script, { writable: [`${state}/handoff`] })).toMatchObject({ exitCode: 0 });
    for (const dir of [
      workspace,
      homeDir,
      `${state}/jobs/1/scratch/tmp`,
      `${state}/cache/cargo/registry`,
      `${state}/handoff`,
    ])
      expect(existsSync(join(dir, 'new'))).toBe(true);
  });

  test('a link left in a writable folder does not get its target mounted for the next call', async () => {
    const { home, open } = await machine();
    writeFiles(home, { 'private/key': '' });
    const { shell, canRead, homeDir } = await open();
    await shell(`ln -s '${home}/private' "$HOME/sessions"`);
    expect(await canRead(`${home}/private/key`, { writable: [join(homeDir, 'sessions')] })).toBe(false);
  });

  test('other processes and the sockets in /run are out of sight', async () => {
    const { shell } = await (await machine()).open();
    expect((await shell('find /run -type s; echo /proc/[0-9]*')).stdout).toBe('/proc/1 /proc/2\n');
  });

  test('a missing program gives 127', async () => {
    const result = await (await (await machine()).open()).run({ command: ['no-such-program'], timeoutMs: 60_000 });
    expect(result).toMatchObject({ exitCode: 127, stderr: expect.stringContaining('no-such-program') });
  });

  test('toolchains in the home work, and the credentials beside them stay hidden', async () => {
    const { home, PATH, open } = await machine();
    const prints = (file) => `#!/bin/sh\ncat "${file}"\n`;
    const credentials = [
      '.cargo/credentials.toml',
      '.local/share/keyrings/login',
      'fnm/v20/etc/npmrc',
      'project/.env',
      '.netrc',
    ];
    writeFiles(home, {
      ...Object.fromEntries(credentials.map((path) => [path, 'secret'])),
      '.cargo/bin/rusty': prints('$RUSTUP_HOME/toolchains/stable'),
      '.rustup/toolchains/stable': 'rustup ',
      '.asdf/shims/shimmed': prints('$ASDF_DATA_DIR/installs/tool'),
      '.asdf/installs/tool': 'asdf ',
      '.local/share/pipx/venvs/lint/bin/lint': prints(`${home}/.local/share/pipx/venvs/lint/lib/code`),
      '.local/share/pipx/venvs/lint/lib/code': 'pipx ',
      '.local/bin/plain': '#!/bin/sh\nprintf "local "\n',
      'fnm/v20/bin/managed': prints(`${home}/shell-1/lib/code`),
      'fnm/v20/lib/code': 'fnm ',
      '.sdkman/candidates/java/21/bin/jvm': prints(`${home}/.sdkman/candidates/java/current/conf/security`),
      '.sdkman/candidates/java/21/release': '',
      '.sdkman/candidates/java/21/conf/security': 'sdkman ',
      'project/bin/script': '',
      'certs/ca.pem': 'certificate',
    });
    symlinkSync('../share/pipx/venvs/lint/bin/lint', join(home, '.local/bin/lint'));
    symlinkSync(join(home, 'fnm/v20'), join(home, 'shell-1'));
    symlinkSync('21', join(home, '.sdkman/candidates/java/current'));
    const dirs = [
      '.cargo/bin',
      '.asdf/shims',
      '.local/bin',
      'shell-1/bin',
      '.sdkman/candidates/java/current/bin',
      'project/bin',
      '',
    ];
    const env = {
      PATH: [...dirs.map((dir) => join(home, dir)), PATH].join(':'),
      SSL_CERT_FILE: join(home, 'certs/ca.pem'),
    };
    const { shell, canRead } = await open({ env });
    const { output } = await shell('rusty; shimmed; lint; plain; managed; jvm; cat "$SSL_CERT_FILE"');
    expect(output).toBe('rustup asdf pipx local fnm sdkman certificate');
    for (const path of credentials) expect([path, await canRead(join(home, path))]).toEqual([path, false]);
  });

  test('npm ci && npm test works with Node installed under the home', async () => {
    const { home, state, workspace, PATH, open } = await machine();
    const prefix = join(home, '.nvm/versions/node/v20');
    mkdirSync(join(prefix, 'bin'), { recursive: true });
    copyFileSync(process.execPath, join(prefix, 'bin/node'));
    cpSync(join(realpathSync(which.sync('npm')), '../..'), join(prefix, 'lib/node_modules/npm'), { recursive: true });
    symlinkSync('../lib/node_modules/npm/bin/npm-cli.js', join(prefix, 'bin/npm'));

    const library = tempDir('library');
    writeFiles(library, {
      'package/package.json': '{"name":"double","version":"1.0.0"}',
      'package/index.js': 'module.exports = (n) => 2 * n;',
    });
    execFileSync('tar', ['czf', join(workspace, 'double.tgz'), '-C', library, 'package']);
    const dependencies = { double: 'file:double.tgz' };
    const packages = { '': { dependencies }, 'node_modules/double': { version: '1.0.0', resolved: 'file:double.tgz' } };
    writeFiles(workspace, {
      '.npmrc': 'audit=false\nupdate-notifier=false\noffline=true\n',
      'package.json': JSON.stringify({ scripts: { test: 'node --test' }, dependencies }),
      'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
      'double.test.js':
        `require('node:test')(process.execPath, () => ` + `require('node:assert').equal(require('double')(2), 4));`,
    });

    const { shell } = await open({ env: { PATH: `${prefix}/bin:${PATH}` } });
    const result = await shell('npm ci && npm test');
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/pass 1\n/) });
    expect(result.stdout).toContain(`${prefix}/bin/node`);
    expect(readdirSync(join(state, 'cache/npm'))).toContain('_cacache');
  });
});

describe('where bubblewrap does not work', () => {
  function broken() {
    const bin = tempDir('broken');
    writeFiles(bin, { bwrap: '#!/bin/sh\necho "No permissions to create a namespace" >&2; exit 1\n' });
    return { PATH: bin };
  }

  test('auto warns once, and goes on', async () => {
    const { open, warnings } = await machine();
    const env = broken();
    const sandboxes = await Promise.all([open({ sandbox: 'auto', env }), open({ sandbox: 'auto', env })]);
    expect(sandboxes.map(({ confined }) => confined)).toEqual([false, false]);
    expect(warnings).toEqual([expect.stringContaining('without a sandbox')]);
  });

  test('required needs a person, and works once it is mended', async () => {
    const { open } = await machine();
    await expect(open({ env: broken() })).rejects.toMatchObject({ name: 'JobFailed', failure: 'needs_person' });
    expect((await open()).confined).toBe(true);
  });

  test('off says nothing', async () => {
    const { open, warnings } = await machine();
    expect([(await open({ sandbox: 'off', env: broken() })).confined, warnings]).toEqual([false, []]);
  });
});

describe.each(['required', 'off'])('with the sandbox %s', (sandbox) => {
  test('only allowed and listed variables get through', async () => {
    const { state, PATH, open } = await machine();
    const kept = { LANG: 'C.UTF-8', https_proxy: 'http://127.0.0.1:9', GOPROXY: 'off', MY_LISTED: 'listed' };
    const dropped =
      `NPM_TOKEN NPM_CONFIG__AUTH CARGO_REGISTRY_TOKEN CARGO_REGISTRIES_X_TOKEN UV_INDEX_X_PASSWORD YARN_NPM_AUTH_TOKEN
      LC_API_KEY ANTHROPIC_API_KEY SLIPWAY_TOKEN SSH_AUTH_SOCK NODE_OPTIONS NODE_TEST_CONTEXT
      npm_execpath npm_package_name
      npm_lifecycle_event npm_config_local_prefix npm_config_prefix npm_config_cache INIT_CWD`.split(/\s+/);
    const env = {
      ...Object.fromEntries(dropped.map((name) => [name, 'leak'])),
      ...kept,
      PATH: `/leak/node_modules/.bin:leak:${PATH}`,
      PIP_INDEX_URL: 'https://me:leak@registry.example/simple',
    };
    const { shell, homeDir } = await open({ sandbox, env, pass_env: ['MY_LISTED', 'UNSET'] });
    const { stdout } = await shell('env', { env: { GRANTED: 'yes' } });
    const seen = Object.fromEntries(stdout.split('\n').map((line) => line.split(/=(.*)/)));
    expect(stdout).not.toContain('leak');
    expect(seen).toMatchObject({
      ...kept,
      GRANTED: 'yes',
      HOME: homeDir,
      PIP_INDEX_URL: 'https://registry.example/simple',
    });
    for (const name of [
      'npm_config_cache',
      'pnpm_config_store_dir',
      'YARN_CACHE_FOLDER',
      'PIP_CACHE_DIR',
      'UV_CACHE_DIR',
      'GOMODCACHE',
      'MAVEN_OPTS',
    ])
      expect(seen[name]).toContain(join(state, 'cache'));
  });

  test("the user's registry settings arrive without credentials", async () => {
    const { home, open } = await machine();
    const url = 'https://registry.example/';
    const withPassword = 'https://me:leak@registry.example/';
    writeFiles(home, {
      'ca.pem': 'certificate',
      '.npmrc':
        `\ufeffregistry=${withPassword}\r\n//registry.example/:_authToken=leak\r\n_auth=leak\r\n` +
        `@shop:registry=${url}\r\n//shop.example/:_authToken=\${NPM_TOKEN}\r\ncafile=${home}/ca.pem\r\n` +
        'manage-package-manager-versions=false\r\n',
      '.yarnrc.yml':
        `npmAuthToken: leak\nnpmScopes:\n  shop:\n    npmAuthToken: leak\n    npmRegistryServer: ${url}\n` +
        `npmRegistries:\n  leak:\n    npmAuthIdent: leak\n`,
      '.config/pip/pip.conf': `[global]\nclient-cert = leak\nextra-index-url =\n  ${withPassword}\n`,
      '.cargo/config.toml': `[registries.shop]\nindex = "${url}"\ntoken = "leak"\n`,
      '.m2/settings.xml':
        `<settings><servers><password>leak</password></servers>` + `<mirrors><url>${url}</url></mirrors></settings>`,
    });
    const { shell, homeDir, canRead } = await open({ sandbox, pass_env: ['NPM_TOKEN'] });
    const read = (path) => readFileSync(join(homeDir, path), 'utf8');
    expect(read('.npmrc')).toBe(
      `registry=${url}\n@shop:registry=${url}\n//shop.example/:_authToken=\${NPM_TOKEN}\ncafile=${home}/ca.pem\n` +
        'manage-package-manager-versions=false\n',
    );
    expect(read('.yarnrc.yml')).toBe(`npmScopes:\n  shop:\n    npmRegistryServer: ${url}\n`);
    expect(read('.config/pip/pip.conf')).toBe(`[global]\nextra-index-url =\n  ${url}\n`);
    expect(read('.m2/settings.xml')).toBe(`<settings><mirrors><url>${url}</url></mirrors></settings>\n`);
    expect((await shell('cat "$CARGO_HOME/config.toml"')).stdout).toBe(`[registries.shop]\nindex = "${url}"\n`);
    expect(await canRead(`${home}/ca.pem`)).toBe(true);
  });
});
