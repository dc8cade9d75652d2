import { mount } from 'svelte';
import { t } from '../i18n/text.svelte.ts';
import { watchStorage } from '../storage/news.ts';
import { slotNames } from '../storage/text-slot.ts';
import '../ui/base.css';
import { shell } from '../ui/shell.svelte.ts';
import App from './App.svelte';

import { applyPreferences } from './preferences.svelte.ts';

/** The first screen gets the network to itself before the rest is fetched for offline use. */
const SETTLE_MS = 500;

watchStorage((news) => {
  if (news.type === 'saving') shell.notSaving = !news.works;
  if (news.type === 'damaged') shell.say(t.common.damaged, 8_000);
});
addEventListener('hashchange', () => (shell.hash = location.hash));

void applyPreferences().then(async () => {
  mount(App, { target: document.body });
  setTimeout(() => import('./install.svelte.ts').then(({ install }) => install.start()), SETTLE_MS);
  if (slotNames('visit/').length > 0) {
    const { returnToRoom } = await import('../room/ui/resume.ts');
    await returnToRoom(location.hash.length <= 2);
  }
});
