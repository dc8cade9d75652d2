import { gameNamed, upgradeData, type Games } from '../../core/game.ts';
import type { Room, RoomRound, Setup } from './state.ts';

// Brings the games' data in stored rooms and reports up to today's versions. Each throws for data
// that is damaged or from a later release.

export function upgradeSetup(setup: Setup, games: Games): Setup {
  const game = gameNamed(games, setup.game);
  const settings = upgradeData(game, 'settings', setup.settings, setup.version);
  return (setup.version ?? 1) === game.version
    ? setup
    : { ...setup, settings, version: game.version };
}

/** For a match or its report. */
export function upgradeMatch<Played extends { setup: Setup; rounds: RoomRound[] }>(
  played: Played,
  games: Games,
): Played {
  const game = gameNamed(games, played.setup.game);
  const { version } = played.setup;
  const setup = upgradeSetup(played.setup, games);
  const rounds = played.rounds.map((round) => ({
    ...round,
    deal: upgradeData(game, 'deal', round.deal, version),
    turns: round.turns.map((turn) => ({
      ...turn,
      progress: upgradeData(game, 'progress', turn.progress, version),
    })),
  }));
  return { ...played, setup, rounds };
}

export function upgradeRoom(room: Room, games: Games): Room {
  return {
    ...room,
    setup: upgradeSetup(room.setup, games),
    ...(room.usualSetup && { usualSetup: upgradeSetup(room.usualSetup, games) }),
    match: room.match && upgradeMatch(room.match, games),
  };
}
