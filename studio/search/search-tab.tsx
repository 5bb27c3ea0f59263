import type { VNode } from 'preact';
import { paintLevel } from '../picture/level-picture.js';
import type { Project } from '../project/project.js';
import { Section, Workspace } from '../ui/layout.js';
import { levelCamera } from '../viewport/camera.js';
import { Viewport } from '../viewport/viewport.js';

export function SearchTab({ project }: { project: Project }): VNode {
  return (
    <Workspace controls={<Section title="Search">{project.name}</Section>}>
      <Viewport
        label="Level"
        subject={project.level}
        camera={levelCamera}
        paint={(frame) => paintLevel(frame, project)}
      />
    </Workspace>
  );
}
