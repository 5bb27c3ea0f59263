import './generate.css';
import type { VNode } from 'preact';
import { Workspace } from '../ui/layout.js';
import { ResultPanel } from './panel/result-panel.js';
import { SettingsPanel } from './panel/settings-panel.js';
import { PreviewView } from './preview-view.js';
import { StageStrip } from './stage-strip.js';

export function GenerateTab(): VNode {
  return (
    <Workspace controls={<SettingsPanel />} details={<ResultPanel />} footer={<StageStrip />}>
      <PreviewView />
    </Workspace>
  );
}
