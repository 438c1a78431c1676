// What an editable install of a Python project reads. It is known only where the install builds and copies nothing.
import { posix } from 'node:path';
import { type Folder, tableAt, Text, Texts } from '../repository';
import { pathsIn, type Reads, stringsIn } from './types';

const BACKEND = /^(setuptools\.build_meta|flit_core\.buildapi|hatchling\.build|poetry\.core\.masonry\.api|uv_build|)$/;
/** Any other requirement is a plug-in, such as one that compiles, or takes the version from git. */
const BACKEND_PACKAGE = /^(setuptools|wheel|flit[-_]core|hatchling|poetry[-_]core|uv[-_]build)(?![\w.-])/i;
const BUILDS_OR_COPIES =
  /"(ext-modules|cmdclass|(script|data)-files|hooks|force-include|shared-\w+|external-data|dev-mode\S*?)":/;
const LOCAL_DEPENDENCY = /\bfile:|\{root:/;
const PLAIN_SETUP_PY =
  /^(from setuptools import setup|import setuptools|(setuptools\.)?setup\(\)|if __name__.*:|#.*|)$/;
const PROJECT_FILE = /(^|\/)(pyproject\.toml|[^/]*requirements[^/]*\.txt)$/;
const VERSION_MODULE = /(^|\/)_*(version|about)_*\.py$/;

/** Whether the project takes a dependency from a folder or a file. */
export async function hasLocalDependency(project: Folder): Promise<boolean> {
  const pyproject = await project.data('pyproject.toml');
  const { dependencies, 'dev-dependencies': dev, group } = tableAt(pyproject, 'tool', 'poetry');
  const { sources, workspace, 'find-links': links } = tableAt(pyproject, 'tool', 'uv');
  const named = stringsIn([tableAt(pyproject, 'project'), tableAt(pyproject, 'dependency-groups')]);
  return (
    (workspace ?? links) !== undefined ||
    /"(path|file|workspace)":/.test(JSON.stringify([dependencies, dev, group, sources])) ||
    named.some((text) => LOCAL_DEPENDENCY.test(text))
  );
}

export async function editableReads(project: Folder): Promise<Reads | null> {
  const pyproject = await project.data('pyproject.toml');
  if (pyproject === null || (await hasLocalDependency(project)) || (await runsOwnCode(project, pyproject))) return null;
  const { setuptools, hatch, flit, poetry } = tableAt(pyproject, 'tool');
  const metadata = tableAt(pyproject, 'project');
  const { build, version } = tableAt(hatch);
  if (BUILDS_OR_COPIES.test(JSON.stringify([setuptools, build, tableAt(hatch, 'metadata'), flit]))) return null;

  // Such as the README, the licence, and files of requirements or with the version.
  const named = stringsIn([metadata, tableAt(setuptools, 'dynamic'), version, poetry]).filter((one) =>
    project.has(one),
  );
  const licences = project.files().filter((file) => /^(LICEN[CS]E|COPYING|NOTICE|AUTHORS)/.test(file));
  return { ...pathsIn(project, [...named, ...licences, ...metadataModules(project, pyproject)]), layout: true };
}

async function runsOwnCode(project: Folder, pyproject: unknown): Promise<boolean> {
  const system = tableAt(pyproject, 'build-system');
  const setupLines = (await project.text('setup.py')).split('\n');
  return (
    !BACKEND.test(Text.parse(system['build-backend'])) ||
    !Texts.parse(system.requires).every((requirement) => BACKEND_PACKAGE.test(requirement)) ||
    system['backend-path'] !== undefined ||
    tableAt(pyproject, 'tool', 'poetry').build !== undefined ||
    tableAt(pyproject, 'tool', 'hatch', 'version').source === 'code' ||
    project.has('hatch.toml', 'hatch_build.py') ||
    !setupLines.every((line) => PLAIN_SETUP_PY.test(line.trim())) ||
    /^\[(metadata|options)/m.test(await project.text('setup.cfg'))
  );
}

/** The modules that setuptools' `attr` names, and the one that Flit parses even if it needs no version from it. */
function metadataModules(project: Folder, pyproject: unknown): string[] {
  const attributes = Object.values(tableAt(pyproject, 'tool', 'setuptools', 'dynamic')).map((one) => tableAt(one).attr);
  const isFlit = Text.parse(tableAt(pyproject, 'build-system')['build-backend']).startsWith('flit');
  const ofFlit = tableAt(pyproject, 'tool', 'flit', 'module').name ?? tableAt(pyproject, 'project').name;
  const modules = [
    ...Texts.parse(attributes).map((attribute) => attribute.replace(/\.?\w+$/, '')),
    ...(isFlit ? [Text.parse(ofFlit).replaceAll('-', '_')] : []),
  ].map((name) => `/${name.replaceAll('.', '/')}`.toLowerCase());
  return project.files().filter((file) => {
    const module = `/${file}`.toLowerCase().replace(/(\/__init__)?\.py$/, '');
    // A package often imports its version from a module of its own.
    const owner = VERSION_MODULE.test(file) ? posix.dirname(module) : module;
    return file.endsWith('.py') && modules.some((one) => module.endsWith(one) || owner.endsWith(one));
  });
}

/**
 * What an install learns from the names of files: the folders, since any can be a package with data; which of those
 * have an `__init__.py`; and the modules at the top of each project, which `python -m` takes before Python's own.
 */
export function pythonLayout(files: readonly string[]): string[] {
  const projects = files.filter((file) => PROJECT_FILE.test(file)).map((file) => posix.dirname(file));
  const tops = new Set(['.', ...projects].flatMap((project) => [project, posix.join(project, 'src')]));
  const names = files.flatMap((file) => {
    const folder = posix.dirname(file);
    const isNamed = file.endsWith('.py') && (tops.has(folder) || posix.basename(file) === '__init__.py');
    return isNamed ? [file, folder] : [folder];
  });
  return [...new Set(['.', ...names])].sort();
}
