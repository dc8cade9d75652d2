import { LIMITS, type Limit } from '../../core/limits.ts';
import { t } from '../../i18n/common/index.ts';

export function limitText(limit: Limit): string {
  return t.limits[limit](LIMITS[limit].toLocaleString('en'));
}
