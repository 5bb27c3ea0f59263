import type { VNode } from 'preact';
import type { Project } from '../project/project.js';
import { Icon } from '../ui/icon.js';
import { chooseTool } from './keys.js';
import { NEEDS_TERRAIN, TOOL_GROUPS, toolFor } from './tools.js';

/** They are one group of radio buttons underneath, which brings the arrow keys. */
export function ToolBox({ project }: { project: Project }): VNode {
  const current = toolFor(project);
  return (
    <div class="edit-tools" role="radiogroup" aria-label="Tools">
      {Object.entries(TOOL_GROUPS).map(([title, tools]) => (
        <div key={title} class="edit-tool-group">
          {tools !== TOOL_GROUPS.Choose && <h3>{title}</h3>}
          <div class="choice tiles">
            {tools.map((tool) => {
              const obstacle = tool.obstacle?.(project);
              return (
                <label
                  key={tool.key}
                  title={`${tool.label} (${tool.key.toUpperCase()}). ${obstacle ?? tool.hint}`}
                >
                  <input
                    type="radio"
                    name="edit-tool"
                    aria-keyshortcuts={tool.key}
                    checked={tool === current}
                    disabled={obstacle !== undefined}
                    // Unlike a change, a click on the current tool also counts, and leaves the 3D view.
                    onClick={() => chooseTool(project, tool)}
                  />
                  <Icon icon={tool.icon} />
                  <span>{tool.label}</span>
                </label>
              );
            })}
          </div>
          {tools === TOOL_GROUPS.Terrain && !project.terrain && <p class="hint">{NEEDS_TERRAIN}</p>}
        </div>
      ))}
    </div>
  );
}
