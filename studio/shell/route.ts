import { signal } from '@preact/signals';

export const TAB_NAMES = ['generate', 'edit', 'search', 'play'] as const;
export type TabName = (typeof TAB_NAMES)[number];

// The address is `#tab` or `#tab?query`. A fragment needs no server, and is never sent to one.
const tabInAddress = (): TabName =>
  TAB_NAMES.find((name) => location.hash.split('?')[0] === `#${name}`) ?? 'generate';

export const currentTab = signal(tabInAddress());
addEventListener('hashchange', () => (currentTab.value = tabInAddress()));

export function showTab(name: TabName): void {
  if (name !== currentTab.value) history.pushState(null, '', `#${name}`);
  currentTab.value = name;
}
