import { runService } from '@slipway/worker';
import { startDelivery } from './index';

await runService('delivery', startDelivery);
