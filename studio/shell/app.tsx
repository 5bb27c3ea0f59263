import './shell.css';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { EditTab } from '../edit/edit-tab.js';
import { GenerateTab } from '../generate/generate-tab.js';
import { PlayTab } from '../play/play-tab.js';
import { project } from '../project/store.js';
import { SearchTab } from '../search/search-tab.js';
import { Button } from '../ui/button.js';
import { Busy } from '../ui/status.js';
import { Header } from './header.js';
import { messageOf, Notices } from './notices.js';
import { currentTab, type TabName } from './route.js';

const TABS_WITH_PROJECT = { edit: EditTab, search: SearchTab, play: PlayTab };

export function App(): VNode {
  const name = currentTab.value;
  return (
    <>
      <Header />
      <main id="tab" aria-labelledby={`tab-${name}`}>
        <Tab key={name} name={name} />
      </main>
      <Notices />
    </>
  );
}

/** A tab that fails leaves the header standing, so that the work can still be saved. */
function Tab({ name }: { name: TabName }): VNode {
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  if (error) {
    return (
      <div class="placeholder" role="alert">
        <p>This tab cannot be shown: {messageOf(error)}</p>
        <Button label="Try again" onClick={retry} />
      </div>
    );
  }
  if (name === 'generate') return <GenerateTab />;
  const Content = TABS_WITH_PROJECT[name];
  if (project.value) return <Content project={project.value} />;
  return (
    <div class="placeholder">
      <Busy>Loading the level…</Busy>
    </div>
  );
}
