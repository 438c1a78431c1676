import { runService } from '@slipway/worker';
import { startReviewer } from './index';

await runService('reviewer', startReviewer);
