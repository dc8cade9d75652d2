import { t } from '../../i18n/common/index.ts';
import type { History } from '../../matches/store/history.ts';
import type { TeacherSide } from '../../room/session/class-ports.ts';
import { shell } from '../../ui/shell.svelte.ts';
import { HAND_INS_AT_ONCE } from '../rules/homework/allowance.ts';
import { teacherSide } from '../store/teacher-side.ts';

export default function teacherOn(history: History): TeacherSide {
  return teacherSide(history, () => shell.say(t.limits.handInsWait(HAND_INS_AT_ONCE), 8_000));
}
