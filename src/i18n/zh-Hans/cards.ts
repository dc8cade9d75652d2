import hand from './hand.ts';
import solo from './solo.ts';

export default { hand, solo };
