// Runs the command from the checkout: the demo, or whatever follows `npm start --`.
import './install.js';
import { npm } from './npm.js';

npm('run --silent build');
if (process.argv.length === 2) process.argv.push('demo');
// npm moves to the checkout's root, but file names are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli/main.js');
