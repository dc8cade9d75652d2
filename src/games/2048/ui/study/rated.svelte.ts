import { reportFailure } from '../../../../core/failures.ts';
import type { Rating } from '../../coach/grades.ts';
import { RULES, type Variant } from '../../rules/position.ts';
import type { Board } from '../../rules/slide.ts';
import type { CoachLink } from '../coach/coach-link.ts';

type Subject = { board: Board; rules: Variant['rules'] } | undefined;

/** The coach's ratings of whatever position is on the screen. Make it while a component starts. */
export class Rated {
  hasFailed = $state(false);
  readonly #subject: () => Subject;
  #answer = $state.raw<{ board: Board; ratings: Rating[] }>();

  constructor(coach: CoachLink, subject: () => Subject) {
    this.#subject = subject;
    $effect(() => {
      const asked = subject();
      if (!asked || this.hasFailed) return;
      const { board, rules } = asked;
      coach
        .reach()
        .then((remote) =>
          subject()?.board === board ? remote.rate(board, RULES[rules].fourChance) : undefined,
        )
        .then(
          (ratings) => ratings && (this.#answer = { board, ratings }),
          (error: unknown) => {
            reportFailure('asking the coach', error);
            this.hasFailed = true;
          },
        );
    });
  }

  /** Undefined until those of this very position are in. */
  get ratings(): Rating[] | undefined {
    return this.#answer?.board === this.#subject()?.board ? this.#answer?.ratings : undefined;
  }
}
