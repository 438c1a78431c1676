import { delimiter, isAbsolute } from 'node:path';

/** Variables that name files or folders, which must then be readable in the sandbox. */
const LOCATIONS = `
  SSL_CERT_FILE SSL_CERT_DIR NIX_SSL_CERT_FILE NODE_EXTRA_CA_CERTS CURL_CA_BUNDLE REQUESTS_CA_BUNDLE AWS_CA_BUNDLE
  GIT_SSL_CAINFO GIT_SSL_CAPATH PIP_CERT CARGO_HTTP_CAINFO NPM_CONFIG_CAFILE YARN_HTTPS_CA_FILE_PATH DENO_CERT
  HTTPLIB2_CA_CERTS GRPC_DEFAULT_SSL_ROOTS_FILE_PATH PIP_FIND_LINKS JAVA_HOME GOROOT DOTNET_ROOT ANDROID_HOME
  ANDROID_SDK_ROOT PLAYWRIGHT_BROWSERS_PATH`;

// Whole names only: a prefix such as NPM_CONFIG_ or CARGO_ would let tokens through.
const SETTINGS = `
  LANG LANGUAGE LC_ALL LC_COLLATE LC_CTYPE LC_MESSAGES LC_MONETARY LC_NUMERIC LC_TIME TZ USER LOGNAME
  HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY NODE_USE_ENV_PROXY NODE_USE_SYSTEM_CA
  NPM_CONFIG_REGISTRY NPM_CONFIG_PROXY NPM_CONFIG_HTTPS_PROXY NPM_CONFIG_NOPROXY NPM_CONFIG_STRICT_SSL
  NPM_CONFIG_NODEDIR PNPM_CONFIG_REGISTRY COREPACK_NPM_REGISTRY COREPACK_INTEGRITY_KEYS
  YARN_REGISTRY YARN_NPM_REGISTRY_SERVER BUN_CONFIG_REGISTRY
  PIP_INDEX_URL PIP_EXTRA_INDEX_URL PIP_TRUSTED_HOST PIP_NO_INDEX PIP_DEFAULT_TIMEOUT PIP_DISABLE_PIP_VERSION_CHECK
  UV_INDEX UV_INDEX_URL UV_DEFAULT_INDEX UV_EXTRA_INDEX_URL UV_NATIVE_TLS UV_SYSTEM_CERTS UV_PYTHON
  UV_PYTHON_PREFERENCE UV_PYTHON_DOWNLOADS UV_PYTHON_INSTALL_MIRROR UV_MANAGED_PYTHON UV_NO_MANAGED_PYTHON
  COREPACK_ENABLE_AUTO_PIN COREPACK_ENABLE_STRICT COREPACK_ENABLE_NETWORK COREPACK_ENABLE_PROJECT_SPEC
  NPM_CONFIG_MANAGE_PACKAGE_MANAGER_VERSIONS
  COREPACK_DEFAULT_TO_LATEST NVM_NODEJS_ORG_MIRROR RUSTUP_DIST_SERVER RUSTUP_AUTO_INSTALL MISE_ENV MISE_OFFLINE
  ASDF_TOOL_VERSIONS_FILENAME ASDF_DEFAULT_TOOL_VERSIONS_FILENAME NODENV_VERSION GOENV_VERSION
  GOPROXY GOPRIVATE GONOPROXY GONOSUMDB GOSUMDB GOINSECURE GOTOOLCHAIN CGO_ENABLED
  CARGO_REGISTRIES_CRATES_IO_PROTOCOL CARGO_HTTP_PROXY CARGO_NET_OFFLINE CARGO_NET_GIT_FETCH_WITH_CLI RUSTUP_TOOLCHAIN
  PYENV_VERSION RBENV_VERSION VIRTUAL_ENV CONDA_PREFIX MAVEN_HOME M2_HOME GRADLE_HOME
  CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS PKG_CONFIG_PATH LD_LIBRARY_PATH SDKROOT DEVELOPER_DIR`;

const listed = (names: string, name: string): boolean => names.trim().split(/\s+/).includes(name.toUpperCase());
const NAME_PATTERNS = /^(CARGO_REGISTRIES_\w+_INDEX|(ASDF|MISE)_[A-Z\d_]+_VERSION)$/;

export function withoutUrlCredentials(text: string): string {
  return text.replace(/(?<=:\/\/)[^\s/"'<>]+@/g, '');
}

/**
 * A package manager that started the worker has put its own project's programs on PATH, where they could pass for the
 * repository's.
 */
function searchPath(env: NodeJS.ProcessEnv): string {
  const leftByRunScript = (dir: string): boolean =>
    env.npm_execpath !== undefined && /(node_modules\/\.bin|node-gyp-bin)$/.test(dir);
  const dirs = (env.PATH ?? '/usr/local/bin:/usr/bin:/bin').split(delimiter);
  return [...new Set(dirs.filter((dir) => isAbsolute(dir) && !leftByRunScript(dir)))].join(delimiter);
}

/** The machine's settings that any program may see. */
export function allowedVariables(env: NodeJS.ProcessEnv): Record<string, string> {
  const allowed: Record<string, string> = { PATH: searchPath(env) };
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined || !(listed(SETTINGS, name) || listed(LOCATIONS, name) || NAME_PATTERNS.test(name)))
      continue;
    // Without the proxy's password nothing could reach the network, not even the model.
    allowed[name] = /_proxy$/i.test(name) ? value : withoutUrlCredentials(value);
  }
  return allowed;
}

export function listedVariables(env: NodeJS.ProcessEnv, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (env[name] === undefined ? [] : [[name, env[name]]])));
}

/** The certificates and toolchains that `variables` name. */
export function namedLocations(variables: Record<string, string>): string[] {
  return Object.entries(variables)
    .flatMap(([name, value]) => (listed(LOCATIONS, name) ? value.split(delimiter) : []))
    .filter((path) => isAbsolute(path) && !path.startsWith('//'));
}
