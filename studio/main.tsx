import './shell/theme.css';
import { render } from 'preact';
import { resumeWork } from './files/resume.js';
import { App } from './shell/app.js';
import { reportError } from './shell/notices.js';

render(<App />, document.body);
resumeWork().catch(reportError);
