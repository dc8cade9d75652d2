import { TEAM_COUNTS } from '../../core/players/teams.ts';
import { GAMES, manifestOf } from '../../games/catalogue.ts';
import type { GameScreens, HostScreens } from '../../games/screens.ts';
import { t } from '../../i18n/common/index.ts';
import { isLoaded, loaded } from '../../net/parts.ts';
import type { RoomView } from '../rules/protocol/protocol.ts';

// What a room's screens ask of its game.

export function screensOf(game: string): GameScreens {
  return loaded(manifestOf(game).screens);
}

/** For the host's route, which alone loads these. */
export function hostScreensOf(game: string): HostScreens {
  return loaded(manifestOf(game).hostScreens);
}

/** Whether points add up from round to round, so that a running score and each verdict matter. */
export function addsUp({ game, settings }: RoomView): boolean {
  return loaded(manifestOf(game).rules).ranking(settings).by === 'total';
}

/** The levels that players can have. None, unless everyone has their own. */
export function levelsIn({ game, settings }: RoomView): { value: string; text: string }[] {
  const levels = loaded(manifestOf(game).rules).plan(settings).levels?.all ?? [];
  return levels.map((value) => ({ value, text: screensOf(game).levelName?.(value) ?? value }));
}

/** Every TOP10 that any game counts for. A guest has only the games that its room has played. */
export function allRankings(): ReturnType<GameScreens['rankings']> {
  return GAMES.flatMap(({ screens }) => (isLoaded(screens) ? loaded(screens).rankings() : []));
}

export function rankingNamed(id: string): ReturnType<GameScreens['rankings']>[number] | undefined {
  return allRankings().find((ranking) => ranking.id === id);
}

/** Those whose colours should differ. A pupil sees too few of a class to agree with the projector. */
export function companyIn({ projector, standings }: RoomView): string[] {
  return projector ? [] : [...standings].sort((a, b) => a.id - b.id).map(({ name }) => name);
}

export function teamsIn({ teams }: RoomView): string[] {
  return teams ? [1, ...TEAM_COUNTS].map((number) => t.common.team(number)) : [];
}
