export * from '../../scripts/chromium.js';
