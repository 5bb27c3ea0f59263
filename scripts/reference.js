// Writes the API reference into reference/, and fails if an export or a member of one has no doc comment.
import { join } from 'node:path';
import { Application, ReflectionKind } from 'typedoc';
import { ENTRY_POINTS } from './entry-points.js';
import { ROOT } from './npm.js';

/** Its members are those of the DOM's 2D context. */
const SELF_EXPLAINED = ['CanvasContext'];

const typedoc = await Application.bootstrap({
  entryPoints: ENTRY_POINTS.map(({ source }) => source),
  tsconfig: join(ROOT, 'tsconfig.json'),
  name: 'Polku',
  readme: 'none',
  excludeInternal: true,
  excludePrivate: true,
  excludeProtected: true,
  excludeExternals: true,
  disableSources: true,
});
const project = await typedoc.convert();
if (!project) process.exit(1);

function undocumentedIn(parent) {
  if (SELF_EXPLAINED.includes(parent.name)) return [];
  return (parent.children ?? []).flatMap((child) => {
    if (child.kindOf([ReflectionKind.Constructor, ReflectionKind.Reference])) return [];
    const isDocumented = [child, ...child.getAllSignatures()].some((part) => part.hasComment());
    return [...(isDocumented ? [] : [child.getFriendlyFullName()]), ...undocumentedIn(child)];
  });
}

for (const module of project.children)
  module.name = module.name === 'index' ? 'polku' : `polku/${module.name}`;
await typedoc.generateDocs(project, join(ROOT, 'reference'));
const missing = project.children.flatMap(undocumentedIn);
for (const name of missing) console.error(`${name} has no doc comment.`);
if (missing.length > 0 || typedoc.logger.hasErrors()) process.exitCode = 1;
