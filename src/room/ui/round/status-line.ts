import { t } from '../../../i18n/room/index.ts';
import type { StatusLine } from '../../../ui/display/status-line.ts';
import type { RoomView, View } from '../../rules/protocol/protocol.ts';
import { numberOfRound } from '../../rules/protocol/round-number.ts';
import { screensOf } from '../games.ts';
import type { PlayerState } from './player-state.svelte.ts';
import { troubleText } from './titles.ts';

type Round = NonNullable<RoomView['round']>;

/** What became of an answer that reached the host after its round was over. */
export function lateNews({ news }: PlayerState, { room }: View, round: Round): string | undefined {
  if (news?.shownIn !== round.id || news.verdict === 'finished') return undefined;
  const number = numberOfRound(news.round);
  if (news.verdict === 'correct') return t.room.lateRight(number);
  if (news.verdict) return t.room.lateWrong(number);
  const wasWon = room.standings.some(({ last }) => last?.wins);
  const isExplained = wasWon || room.skipped.includes(number);
  return isExplained ? undefined : screensOf(room.game).roundWords().tooLate;
}

export function statusLine(player: PlayerState, view: View, round: Round): StatusLine {
  const { room, you } = view;
  const ui = screensOf(room.game);
  const { sending } = ui.roundWords();
  const trouble = player.trouble && troubleText(player.trouble);
  const news = lateNews(player, view, round);
  if (sending && player.awaitedRounds.includes(round.id))
    return { detail: trouble ? t.room.unsent : sending };
  if (!you.turn) return { detail: trouble ?? news ?? t.room.waitForRound };
  const own = ui.status({ settings: room.settings, deal: round.deal, ...you.turn });
  if (trouble) return you.turn.outcome ? { ...own, detail: trouble } : { detail: trouble };
  const isOfThisRound = player.news?.round === round.id;
  if (news && isOfThisRound && !player.news?.verdict) return { ...own, detail: news };
  const [first] = room.standings;
  if (room.phase === 'reveal' && first?.last?.wins && first.id !== you.id)
    return { ...own, detail: `${t.room.wasFirst(first.name)} ${own.detail}` };
  if (you.turn.outcome) return own;
  if (player.isAhead) return { detail: t.room.ahead };
  if (own.verdict) return own;
  if (room.skipped.includes(round.number - 1)) return { detail: `${t.room.skipped} ${own.detail}` };
  return news && !isOfThisRound ? { detail: news } : own;
}
