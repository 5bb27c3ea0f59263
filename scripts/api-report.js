// Holds the reports in api/ against the built declarations of each entry point. `--write` rewrites them.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ENTRY_POINTS } from './entry-points.js';
import { ROOT } from './npm.js';

const write = process.argv.includes('--write');

function configFor({ name, types }) {
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(ROOT, 'package.json'),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { tsconfigFilePath: join(ROOT, 'tsconfig.json') },
      apiReport: {
        enabled: true,
        reportFileName: name.replace('/', '-'),
        reportFolder: join(ROOT, 'api'),
        reportTempFolder: join(ROOT, 'node_modules/.cache/api'),
        // A type that an export mentions is promised too, even if it has no name to import.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: 'error' } },
        extractorMessageReporting: {
          default: { logLevel: 'error' },
          'ae-missing-release-tag': { logLevel: 'none' },
          'ae-forgotten-export': { logLevel: 'none' },
          // scripts/reference.js checks this, and knows that a method takes the comment of its contract.
          'ae-undocumented': { logLevel: 'none' },
        },
      },
    },
  });
}

mkdirSync(join(ROOT, 'api'), { recursive: true });
for (const entryPoint of ENTRY_POINTS)
  if (!Extractor.invoke(configFor(entryPoint), { localBuild: write }).succeeded) process.exitCode = 1;
