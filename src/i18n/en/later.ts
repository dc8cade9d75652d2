import backup from './backup.ts';
import check from './check.ts';
import coach from './coach.ts';
import lesson from './lesson.ts';
import modes from './modes.ts';
import race from './race.ts';
import room from './room.ts';
import settings from './settings.ts';

export default { backup, check, coach, lesson, modes, race, room, settings };
