import type { VNode } from 'preact';
import { reportError } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/layout.js';
import { show } from '../open/open.js';
import { openServed, outdated } from '../resume.js';
import { setSource } from './autosave.js';
import { served } from './served.js';

/** Closing it decides nothing, so the next load asks again. */
export function OutdatedDialog(): VNode | null {
  const [edited, file] = [outdated.value, served];
  if (!edited || !file) return null;
  const close = (): void => (outdated.value = undefined);
  const keep = (): void => {
    close();
    setSource(edited, file);
  };
  const reload = (): void => {
    close();
    openServed(file).then((opened) => show(opened, file.warnings), reportError);
  };
  return (
    <Dialog title={`${file.name} has changed on disk`} onClose={close}>
      <p>
        You made edits here to an earlier version of it. If you open the new one, they stay under Recent in
        the Open menu.
      </p>
      <div class="row wrap files-buttons">
        <Button label="Keep my edits" onClick={keep} />
        <Button label="Open the new version" look="primary" onClick={reload} />
      </div>
    </Dialog>
  );
}
