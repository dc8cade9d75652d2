import {
  ATTEMPT_ID_LENGTH,
  DEVICE_LENGTH,
  handInPayload,
  takeWork,
} from '../classes/rules/homework/hand-in-link.ts';
import { takeId, takeText, unpack } from '../core/packing.ts';
import { TASK_ID_LENGTH } from '../classes/rules/homework/task.ts';
import { releasedPlayerId } from './identity.ts';

const RENAMES = 1_000;
const KINDS_OF_CLAIM = 3;

/** Hand-in link 1 had a name and a device, and no player. Any other payload stays as it is. */
export function upgradeHandIn(payload: string): string {
  const take = unpack('hand-in', payload, [1, 1]);
  if ('problem' in take) return payload;
  const [homework, attempt] = [takeId(take, TASK_ID_LENGTH), takeId(take, ATTEMPT_ID_LENGTH)];
  const [device, name] = [takeId(take, DEVICE_LENGTH), takeText(take)];
  take(RENAMES);
  const player = releasedPlayerId(device, name);
  return handInPayload({
    homework,
    attempt,
    device,
    player,
    name,
    ...takeWork(take, KINDS_OF_CLAIM),
  });
}
