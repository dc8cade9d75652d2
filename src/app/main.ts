import { mount } from 'svelte';
import { t } from '../i18n/text.svelte.ts';
import { transact } from '../storage/database.ts';
import { watchStorage } from '../storage/news.ts';
import { slotNames } from '../storage/text-slot.ts';
import '../ui/base.css';
import { shell } from '../ui/shell.svelte.ts';
import App from './App.svelte';
import { applyPreferences } from './preferences.svelte.ts';
import { loadPage } from './routes.ts';

/** The first screen gets the network to itself before the rest is fetched for offline use. */
const SETTLE_MS = 500;

watchStorage((news) => {
  if (news.type === 'saving') shell.notSaving = !news.works;
  if (news.type === 'damaged') shell.say(t.common.damaged, 8_000);
});
addEventListener('hashchange', () => (shell.hash = location.hash));

// The words, the first screen and the database all get under way together.
transact(async () => undefined).catch(() => undefined);
const firstHash = location.hash;
void Promise.all([applyPreferences(), loadPage(firstHash).catch(() => null)]).then(
  async ([, first]) => {
    mount(App, { target: document.body, props: { first, firstHash } });
    setTimeout(
      () =>
        import('./install.svelte.ts').then(
          ({ install }) => install.start(),
          () => undefined,
        ),
      SETTLE_MS,
    );
    if (slotNames('visit/').length > 0) {
      const { returnToRoom } = await import('../room/ui/resume.ts');
      await returnToRoom(location.hash.length <= 2);
    }
  },
);
