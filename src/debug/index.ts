export { boundsOf } from './bounds.js';
export { drawCrowd, drawMover, type DrawCrowdOptions } from './draw/movers.js';
export { drawPath, type DrawPathOptions } from './draw/path.js';
export { drawSearch, type DrawSearchOptions } from './draw/search.js';
export { drawSpace, type DrawSpaceOptions } from './draw/space.js';
export type { Box, Drawing, Layer } from './drawing.js';
export { renderCanvas, type CanvasContext, type CanvasOptions } from './render/canvas.js';
export { renderSvg, type SvgOptions } from './render/svg.js';
export { Trail, type TrailOptions } from './trail.js';
