import Coach from '../coach/Coach.svelte';
import Celebration from './Celebration.svelte';
import GameMenu from './GameMenu.svelte';
import GameStatus from './GameStatus.svelte';
import Statistics from './Statistics.svelte';
import Tools from './Tools.svelte';

/** What attaches to the board once it is on the screen. */
export default { Celebration, Coach, GameMenu, GameStatus, Statistics, Tools };
