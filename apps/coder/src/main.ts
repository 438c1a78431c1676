import { runService } from '@slipway/worker';
import { startCoder } from './index';

await runService('coder', startCoder);
